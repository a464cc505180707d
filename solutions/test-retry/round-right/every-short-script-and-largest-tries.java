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
    tests.add("first success", () -> play(retry, "s", 3, 10, 5));
    tests.add("instant success", () -> play(retry, "s", 1, 10, 0));
    tests.add("second success", () -> play(retry, "fs", 5, 10, 5));
    tests.add("success at the last try", () -> play(retry, "ffs", 3, 10, 5));
    tests.add("empty value", () -> play(retry, "fe", 4, 10, 5));
    tests.add("all fail", () -> play(retry, "ffff", 4, 10, 5));
    tests.add("one try", () -> play(retry, "f", 1, 10, 5));
    tests.add("two tries", () -> play(retry, "ff", 2, 7, 0));
    tests.add("instant failures", () -> play(retry, "ffffs", 6, 1, 0));
    tests.add("slow tries", () -> play(retry, "fffs", 5, 3, 50));
    tests.add("very slow tries", () -> play(retry, "fs", 3, 25, 600_000));
    tests.add("many tries", () -> play(retry, "f".repeat(14), 14, 3, 2));
    tests.add("long pauses", () -> play(retry, "ffffffs", 8, 5000, 5));
    tests.add("first try throws", () -> play(retry, "ts", 3, 10, 5));
    tests.add("only try throws", () -> play(retry, "t", 1, 10, 5));
    tests.add("a throw and failures", () -> play(retry, "tff", 3, 10, 5));
    tests.add("a later try throws", () -> play(retry, "ftfts", 6, 10, 5));
    tests.add("last try throws", () -> play(retry, "fft", 3, 10, 5));
    tests.add("all throw", () -> play(retry, "tttt", 4, 10, 5));
    tests.add("many tries allowed", () -> play(retry, "fs", 1000, 10, 5));
    tests.add("two runs overlap", () -> await(Promise.all(List.of(
        async(() -> play(retry, "fffs", 5, 10, 5)), async(() -> play(retry, "fff", 3, 7, 2))))));
    tests.add("the same error each time", () -> {
      RuntimeException down = new RuntimeException("down", new RuntimeException("cause"));
      AtomicInteger calls = new AtomicInteger();
      RuntimeException error = Expect.rejection(retry.run(() -> {
        calls.incrementAndGet();
        return Promise.reject(down);
      }, 4, 10));
      Expect.equal("down", error.getMessage(), "the error");
      Expect.equal(4, calls.get(), "the number of tries");
    });
    tests.add("no limit to speak of", () -> play(retry, "ffs", Integer.MAX_VALUE, 10, 5));
    String kinds = "sft";
    for (int code = 0; code < 27; code++) {
      String script = "" + kinds.charAt(code % 3) + kinds.charAt(code / 3 % 3) + kinds.charAt(code / 9);
      for (int tries : new int[] {2, 3, 4}) {
        tests.add(script + " with " + tries, () -> play(retry, script, tries, 4 + tries, tries % 3 * 6));
      }
    }
  }

  /** In a script, s succeeds, e succeeds with empty text, f rejects and t throws. */
  private static char kind(String script, int i) {
    return i < script.length() ? script.charAt(i) : 's';
  }

  private static int takes(char kind, int ms, int i) {
    return kind == 't' || ms == 0 ? 0 : ms + i;
  }

  private static void play(Retry retry, String script, int tries, int firstPause, int ms) {
    long start = now();
    List<Long> wanted = new ArrayList<>();
    String wantedEnd = null;
    long at = 0;
    long pause = firstPause;
    for (int i = 0; wantedEnd == null; i++) {
      wanted.add(at);
      char kind = kind(script, i);
      at += takes(kind, ms, i);
      if (kind == 's') wantedEnd = "value v" + i + "@" + at;
      else if (kind == 'e') wantedEnd = "value @" + at;
      else if (i == tries - 1) wantedEnd = "error e" + i + "@" + at;
      else {
        at += pause;
        pause *= 2;
      }
    }
    List<Long> starts = new ArrayList<>();
    Supplier<Promise<String>> task = () -> {
      int i = starts.size();
      starts.add(now() - start);
      char kind = kind(script, i);
      if (kind == 't') throw new IllegalStateException("e" + i);
      int takes = takes(kind, ms, i);
      return (takes == 0 ? Promise.resolve() : sleep(takes)).then(woken -> {
        if (kind == 'f') throw new IllegalStateException("e" + i);
        return kind == 'e' ? "" : "v" + i;
      });
    };
    Promise<String> end = retry.run(task, tries, firstPause).then(
        value -> "value " + value + "@" + (now() - start),
        error -> "error " + error.getMessage() + "@" + (now() - start));
    Expect.equal(wantedEnd, await(end), "the outcome");
    await(sleep(4 * pause + 100));
    Expect.equal(wanted, starts, "when the tries start");
  }
}
