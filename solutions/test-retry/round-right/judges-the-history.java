package course.testretry;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testretry.Retry;
import sixphase.contracts.testretry.TestRetryContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TestRetry implements TestRetryContract {
  @Override
  public void addTests(Retry retry, Tests tests) {
    // Each bit of the mask says whether that failure is a throw.
    for (int tries = 1; tries <= 4; tries++) {
      for (int failures = 0; failures <= tries; failures++) {
        for (int mask = 0; mask < 1 << failures; mask++) {
          for (int ms : new int[] {0, 4, 60}) {
            add(tests, retry, new Case(tries, 9, failures, mask, ms, "paid", false));
          }
        }
      }
    }
    add(tests, retry, new Case(14, 1, 14, 0, 0, "paid", false));
    add(tests, retry, new Case(100, 3, 8, 0, 2, "paid", true));
    add(tests, retry, new Case(3, 2900, 3, 0, 1, "paid", false));
    add(tests, retry, new Case(3, 10, 1, 0, 2500, "paid", false));
    add(tests, retry, new Case(3, 10, 1, 0, 2, "", false));
    add(tests, retry, new Case(3, 10, 1, 0, 2, null, false));
    add(tests, retry, new Case(5, 10, 5, 0, 2, "a", true), new Case(4, 13, 2, 1, 5, "b", false));
  }

  private record Case(
      int tries, int pause, int failures, int mask, int ms, String value, boolean oneError) {}

  private static void add(Tests tests, Retry retry, Case... cases) {
    tests.add(
        Arrays.toString(cases),
        () -> await(Promise.all(Arrays.stream(cases).map(c -> play(retry, c)).toList())));
  }

  private static Promise<Void> play(Retry retry, Case c) {
    long begin = now();
    List<Long> starts = new ArrayList<>();
    List<Long> ends = new ArrayList<>();
    RuntimeException shared = new IllegalStateException("down");
    Supplier<Promise<String>> task = () -> {
      int n = starts.size();
      starts.add(now());
      RuntimeException error =
          c.oneError() ? shared : new RuntimeException("failure " + n, shared);
      boolean fails = n < c.failures();
      if (fails && (c.mask() >> n & 1) == 1) {
        ends.add(now());
        throw error;
      }
      Deferred<String> result = Promise.withResolvers();
      Runnable end = () -> {
        ends.add(now());
        if (fails) {
          result.reject(error);
        } else {
          result.resolve(c.value());
        }
      };
      if (c.ms() == 0) {
        end.run();
      } else {
        setTimeout(end, c.ms() + n);
      }
      return result.promise();
    };
    int count = Math.min(c.tries(), c.failures() + 1);
    String lastError = c.oneError() ? "down" : "failure " + (count - 1);
    String wanted = c.failures() < c.tries() ? "gives " + c.value() : "fails with " + lastError;
    return retry
        .run(task, c.tries(), c.pause())
        .then(value -> "gives " + value, error -> "fails with " + error.getMessage())
        .thenCompose(outcome -> {
          Expect.equal(wanted, outcome, "the outcome");
          Expect.equal(count, ends.size(), "the tries that have ended");
          Expect.equal(ends.get(count - 1), now(), "the time of the outcome");
          return sleep(1000);
        })
        .thenRun(() -> {
          Expect.equal(count, starts.size(), "the number of tries");
          Expect.equal(begin, starts.get(0), "the first start");
          for (int n = 1; n < count; n++) {
            Expect.equal((long) c.pause() << (n - 1), starts.get(n) - ends.get(n - 1), "pause " + n);
          }
        });
  }
}
