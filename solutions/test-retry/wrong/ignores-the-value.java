// Breaks success: never looks at what the promise gives.
package course.testretry;

import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;
import static sixphase.js.Globals.now;
import static sixphase.js.Globals.sleep;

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
    tests.add(
        "the pauses double, until a success",
        () -> {
          List<Long> starts = new ArrayList<>();
          await(retry.run(flaky(3, 0, starts), 9, 10));
          Expect.equal(List.of(0, 10, 30, 70), starts, "the starts");
        });

    tests.add(
        "a pause counts from the failure",
        () -> {
          List<Long> starts = new ArrayList<>();
          await(retry.run(flaky(1, 5, starts), 9, 20));
          Expect.equal(List.of(0, 25), starts, "the starts");
        });

    tests.add(
        "gives up with the last error",
        () -> {
          List<Long> starts = new ArrayList<>();
          RuntimeException error = Expect.rejection(retry.run(flaky(9, 0, starts), 3, 10));
          Expect.equal("failure 3", error.getMessage(), "the error");
        });

    tests.add(
        "does not pause after the last try",
        () -> {
          List<Long> starts = new ArrayList<>();
          long origin = now();
          Expect.rejection(retry.run(flaky(9, 0, starts), 1, 10));
          Expect.equal(0, now() - origin, "the time that it takes");
        });

    tests.add(
        "a throw is a failure like any other",
        () -> {
          AtomicInteger calls = new AtomicInteger();
          Supplier<Promise<String>> task =
              () -> {
                if (calls.incrementAndGet() == 1) {
                  throw new IllegalStateException("no connection");
                }
                return Promise.resolve("ok");
              };
          await(retry.run(task, 2, 10));
        });

    tests.add(
        "every try may throw",
        () -> {
          List<Long> starts = new ArrayList<>();
          long origin = now();
          Supplier<Promise<String>> task =
              () -> {
                starts.add(now() - origin);
                throw new IllegalStateException("no connection");
              };
          RuntimeException error = Expect.rejection(retry.run(task, 3, 10));
          Expect.equal("no connection", error.getMessage(), "the error");
          Expect.equal(List.of(0, 10, 30), starts, "the starts");
        });
  }

  /**
   * A task that notes when each try starts, and fails {@code failures} times, each after {@code
   * ms}.
   */
  private static Supplier<Promise<String>> flaky(int failures, int ms, List<Long> starts) {
    long origin = now();
    return () -> {
      starts.add(now() - origin);
      int number = starts.size();
      return async(
          () -> {
            if (ms > 0) {
              await(sleep(ms));
            }
            if (number <= failures) {
              throw new IllegalStateException("failure " + number);
            }
            return "ok";
          });
    };
  }
}
