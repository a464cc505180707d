package course.testretry;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testretry.Retry;
import sixphase.contracts.testretry.TestRetryContract;
import sixphase.js.Promise;

public class TestRetry implements TestRetryContract {
  @Override
  public void addTests(Retry retry, Tests tests) {
    cases(retry).forEach((name, check) -> tests.add(name, () -> await(check.get())));
    tests.add("null is a value", () -> await(play(retry, "xo", 4, 5, null, 2)));
    tests.add("no practical limit", () -> await(play(retry, "xxo", Integer.MAX_VALUE, 5, "ok", 2)));
    tests.add(
        "a task may itself retry",
        () -> {
          long began = now();
          List<Long> starts = new ArrayList<>();
          Supplier<Promise<String>> inner =
              () -> {
                starts.add(now() - began);
                return Promise.reject(new IllegalStateException("e" + starts.size()));
              };
          RuntimeException error = Expect.rejection(retry.run(() -> retry.run(inner, 2, 3), 3, 20));
          Expect.equal("e6", error.getMessage(), "the error");
          Expect.equal(List.of(0, 3, 23, 26, 66, 69), starts, "the starts");
        });
  }

  private static Map<String, Supplier<Promise<Void>>> cases(Retry retry) {
    Map<String, Supplier<Promise<Void>>> cases = new TreeMap<>();
    for (String script : List.of("o", "x", "t", "xo", "to", "xx", "xt", "tx", "xxo", "txto", "xxxxx", "ttt", "xtxxo")) {
      for (int spare : script.endsWith("o") ? new int[] {0, 3} : new int[] {0}) {
        int tries = script.length() + spare;
        String name = script + " of " + tries;
        cases.put("instant " + name, () -> play(retry, script, tries, 7, "ok", 0));
        cases.put("uneven " + name, () -> play(retry, script, tries, 10, " Done ", 5, 37, 2, 90));
      }
    }
    cases.put("empty value", () -> play(retry, "xo", 4, 3, "", 1));
    cases.put("many tries", () -> play(retry, "x".repeat(22), 22, 1, "ok", 0, 3));
    cases.put("late success", () -> play(retry, "x".repeat(12) + "o", 100, 3, "ok", 1));
    cases.put("long pauses", () -> play(retry, "xxxo", 5, 3_600_001, "ok", 4));
    cases.put("slow tries", () -> play(retry, "xxo", 3, 250, "ok", 7_200_000, 61_000));
    cases.put(
        "runs side by side",
        () ->
            Promise.all(
                    List.of(
                        play(retry, "xxxo", 4, 10, "a", 3),
                        play(retry, "xxx", 3, 7, "b", 5),
                        sleep(20).thenCompose(woken -> play(retry, "xo", 2, 9, "c", 1))))
                .thenRun(() -> {}));
    cases.put(
        "one task and one error, twice",
        () -> {
          long began = now();
          List<Long> starts = new ArrayList<>();
          RuntimeException down = new IllegalStateException("down");
          Supplier<Promise<String>> task =
              () -> {
                starts.add(now() - began);
                return starts.size() > 20 ? Promise.resolve("too many") : Promise.reject(down);
              };
          return retry
              .run(task, 3, 10)
              .catchCompose(error -> retry.run(task, 3, 10))
              .catchError(RuntimeException::getMessage)
              .thenAccept(
                  end -> {
                    Expect.equal("down", end, "the outcome");
                    Expect.equal(List.of(0, 10, 30, 30, 40, 60), starts, "the starts");
                  });
        });
    return cases;
  }

  /** Each letter is a try: o succeeds, x rejects and t throws. They take the times by turns. */
  private static Promise<Void> play(
      Retry retry, String script, int tries, int firstPause, String value, int... times) {
    List<Long> expected = new ArrayList<>();
    long end = 0;
    long pause = firstPause;
    for (int i = 0; i < script.length(); i++) {
      if (i > 0) {
        end += pause;
        pause *= 2;
      }
      expected.add(end);
      end += script.charAt(i) == 't' ? 0 : times[i % times.length];
    }
    String outcome =
        (script.endsWith("o") ? "value " + value : "error e" + (script.length() - 1)) + "@" + end;
    long began = now();
    List<Long> starts = new ArrayList<>();
    List<String> heard = new ArrayList<>();
    Supplier<Promise<String>> task =
        () -> {
          int i = starts.size();
          starts.add(now() - began);
          if (i >= script.length()) {
            return Promise.resolve("a try too many");
          }
          RuntimeException error =
              i % 2 == 0 ? new IllegalStateException("e" + i) : new IllegalArgumentException("e" + i);
          if (script.charAt(i) == 't') {
            throw error;
          }
          Supplier<Promise<String>> ending =
              () -> script.charAt(i) == 'o' ? Promise.resolve(value) : Promise.reject(error);
          int ms = times[i % times.length];
          return ms == 0 ? ending.get() : sleep(ms).thenCompose(woken -> ending.get());
        };
    retry
        .run(task, tries, firstPause)
        .thenAccept(
            result -> heard.add("value " + result + "@" + (now() - began)),
            error -> heard.add("error " + error.getMessage() + "@" + (now() - began)));
    return sleep(end + 3 * pause + 1_000)
        .thenRun(
            () -> {
              Expect.equal(expected, starts, "the starts of " + script);
              Expect.equal(List.of(outcome), heard, "the outcome of " + script);
            });
  }
}
