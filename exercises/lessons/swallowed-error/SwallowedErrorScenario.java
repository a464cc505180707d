package sixphase.scenarios.swallowederror;

import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.kit.Errors;
import sixphase.kit.Job;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.scenarios.shared.Calls;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;

/** Pays once. The bank's work is the lane "charge". See {@link Calls} for {@code earlier}. */
public record SwallowedErrorScenario(Job charge, List<Job> earlier, Spacing spacing, String text)
    implements Scenario<SwallowedErrorContract> {
  public SwallowedErrorScenario(Job charge) {
    this(charge, List.of());
  }

  public SwallowedErrorScenario(Job charge, List<Job> earlier) {
    this(charge, earlier, Spacing.APART, "receipt 7");
  }

  @Override
  public long horizon() {
    return 1_000L + charge.duration();
  }

  @Override
  public void play(Supplier<SwallowedErrorContract> subject, Stage stage) {
    Calls calls = new Calls(stage, earlier, spacing);
    SwallowedErrorContract.Bank bank =
        () -> calls.task("charge", charge, Texts.of(stage, calls.lane(text), 0));
    SwallowedErrorContract.ErrorLog errorLog =
        error -> calls.mark("error log", "gets", error == null ? "null" : Errors.name(error));
    calls.call("pay", "", () -> subject.get().pay(bank, errorLog));
  }
}
