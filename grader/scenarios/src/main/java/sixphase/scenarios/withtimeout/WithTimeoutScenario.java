package sixphase.scenarios.withtimeout;

import java.util.function.Function;
import java.util.function.Supplier;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.AbortSignal;
import sixphase.js.Promise;
import sixphase.kit.Abort;
import sixphase.kit.Job;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;

/** One call of {@code withTimeout}. The lane "work" gives {@link #value} if it succeeds. */
public record WithTimeoutScenario(Job work, int ms, Abort abort)
    implements Scenario<WithTimeoutContract> {
  /** What the work finds. */
  public String value() {
    return (10 + work.duration()) + " euros";
  }

  @Override
  public void play(Supplier<WithTimeoutContract> subject, Stage stage) {
    AbortSignal signal = stage.signal(abort);
    Function<AbortSignal, Promise<String>> quote =
        given -> stage.task("work", work, value(), given);
    stage.call("withTimeout", ms + " ms", () -> subject.get().withTimeout(quote, ms, signal));
  }

  @Override
  public long horizon() {
    return 100L + work.duration() + ms + abort.ms();
  }
}
