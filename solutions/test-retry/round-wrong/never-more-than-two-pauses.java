// Breaks doubling: no test sees a third pause. Input: a retry whose pauses grow as 10, 20, 30 instead of 10, 20, 40; every test passes.
package course.testretry;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testretry.Retry;
import sixphase.contracts.testretry.TestRetryContract;
import sixphase.js.Promise;

public class TestRetry implements TestRetryContract {
  /** A task that follows a script: o succeeds, n gives null, x rejects and t throws. */
  private static final class Service implements Supplier<Promise<String>> {
    final long zero = now();
    final List<Long> starts = new ArrayList<>();
    final String script;
    final int ms;

    Service(String script, int ms) {
      this.script = script;
      this.ms = ms;
    }

    @Override
    public Promise<String> get() {
      starts.add(now() - zero);
      int number = starts.size();
      char step = number <= script.length() ? script.charAt(number - 1) : 'o';
      RuntimeException error = new IllegalStateException("failure " + number);
      if (step == 't') {
        throw error;
      }
      return async(
          () -> {
            if (ms > 0) {
              await(sleep(ms));
            }
            if (step == 'x') {
              throw error;
            }
            return step == 'n' ? null : "ok " + number;
          });
    }
  }

  private record Case(String script, int ms, int tries, int pause, String starts, String end) {
    void check(Retry retry) {
      Service service = new Service(script, ms);
      Promise<String> outcome =
          retry.run(service, tries, pause).then(value -> "gives " + value, error -> "fails with " + error.getMessage());
      Expect.equal(end, await(outcome) + " at " + (now() - service.zero), "the end");
      // A try that should not follow gets time to show itself.
      await(sleep(3 * (now() - service.zero + pause)));
      Expect.equal(starts, service.starts.toString(), "the starts");
    }
  }

  private static final List<Case> CASES =
      List.of(
          new Case("o", 0, 3, 10, "[0]", "gives ok 1 at 0"),
          new Case("o", 5, 1, 10, "[0]", "gives ok 1 at 5"),
          new Case("x", 5, 1, 10, "[0]", "fails with failure 1 at 5"),
          new Case("xxo", 5, 3, 10, "[0, 15, 40]", "gives ok 3 at 45"),
          new Case("xo", 5, 5, 25, "[0, 30]", "gives ok 2 at 35"),
          new Case("xxx", 5, 3, 10, "[0, 15, 40]", "fails with failure 3 at 45"),
          new Case("xx", 0, 2, 1, "[0, 1]", "fails with failure 2 at 1"),
          new Case("xxx", 70, 3, 7, "[0, 77, 161]", "fails with failure 3 at 231"),
          new Case("n", 5, 3, 10, "[0]", "gives null at 5"),
          new Case("xn", 0, 3, 1500, "[0, 1500]", "gives null at 1500"),
          new Case("to", 5, 3, 10, "[0, 10]", "gives ok 2 at 15"),
          new Case("t", 0, 1, 10, "[0]", "fails with failure 1 at 0"),
          new Case("txx", 5, 3, 10, "[0, 10, 35]", "fails with failure 3 at 40"),
          new Case("xto", 5, 3, 10, "[0, 15, 35]", "gives ok 3 at 40"),
          new Case("ttt", 0, 3, 10, "[0, 10, 30]", "fails with failure 3 at 30"),
          new Case("xxt", 5, 3, 10, "[0, 15, 40]", "fails with failure 3 at 40"));

  @Override
  public void addTests(Retry retry, Tests tests) {
    CASES.forEach(c -> tests.add(c.toString(), () -> c.check(retry)));
    tests.add(
        "runs side by side",
        () -> {
          await(Promise.all(CASES.stream().limit(6).map(c -> async(() -> c.check(retry))).toList()));
        });
  }
}
