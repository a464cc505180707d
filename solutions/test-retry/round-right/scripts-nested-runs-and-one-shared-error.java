package course.testretry;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testretry.Retry;
import sixphase.contracts.testretry.TestRetryContract;
import sixphase.js.Promise;

public class TestRetry implements TestRetryContract {
  @Override
  public void addTests(Retry retry, Tests tests) {
    // One letter for each try: o succeeds, x rejects, t throws.
    for (String script : List.of("o", "x", "t", "xo", "to", "xx", "tt", "xxx", "ttt", "xtx", "txt", "xxxo", "xtto", "xxxxxx", "xxxxxxxo")) {
      for (int ms : new int[] {0, 5, 45}) {
        tests.add(script + " at " + ms + " ms a try", () -> await(play(retry, script, script.length(), 10, ms)));
      }
      if (script.endsWith("o")) {
        tests.add(script + " with tries to spare", () -> await(play(retry, script, script.length() + 3, 7, 3)));
      }
    }
    tests.add("a pause of 1 ms", () -> await(play(retry, "xxxxx", 5, 1, 0)));
    tests.add("long pauses", () -> await(play(retry, "xxxxxxxxxxxo", 12, 1000, 2)));
    tests.add("a retry inside a retry", () -> {
      long began = now();
      List<Long> starts = new ArrayList<>();
      Supplier<Promise<String>> task = () -> {
        starts.add(now() - began);
        return Promise.reject(new IllegalArgumentException("e" + starts.size()));
      };
      RuntimeException error = Expect.rejection(retry.run(() -> retry.run(task, 2, 3), 3, 20));
      Expect.equal(List.of(0, 3, 23, 26, 66, 69), starts, "the starts");
      Expect.equal("e6", error.getMessage(), "the error");
    });
    tests.add("every try fails with one object", () -> {
      long began = now();
      RuntimeException down = new RuntimeException("down");
      RuntimeException error = Expect.rejection(retry.run(() -> Promise.reject(down), 3, 10));
      Expect.equal("down@30", error.getMessage() + "@" + (now() - began), "the end");
    });
  }

  private static Promise<Void> play(Retry retry, String script, int tries, int pause, int ms) {
    long began = now();
    List<String> expected = new ArrayList<>();
    long clock = 0;
    for (int i = 0; i < script.length(); i++) {
      clock += i == 0 ? 0 : (long) pause << (i - 1);
      expected.add("try@" + clock);
      clock += script.charAt(i) == 't' ? 0 : ms;
    }
    expected.add((script.endsWith("o") ? "value v" : "error e") + (script.length() - 1) + "@" + clock);
    List<String> seen = new ArrayList<>();
    AtomicInteger calls = new AtomicInteger();
    Supplier<Promise<String>> task = () -> {
      int n = calls.getAndIncrement();
      seen.add("try@" + (now() - began));
      char step = n < script.length() ? script.charAt(n) : 'o';
      if (step == 't') {
        throw new IllegalStateException("e" + n);
      }
      Supplier<Promise<String>> end =
          () -> step == 'o' ? Promise.resolve("v" + n) : Promise.reject(new IllegalStateException("e" + n));
      return ms == 0 ? end.get() : sleep(ms).thenCompose(woken -> end.get());
    };
    retry.run(task, tries, pause).thenAccept(
        value -> seen.add("value " + value + "@" + (now() - began)),
        error -> seen.add("error " + error.getMessage() + "@" + (now() - began)));
    return sleep(3 * clock + 4L * pause + 1000).thenRun(() -> Expect.equal(expected, seen, "what happened"));
  }
}
