package sixphase.scenarios.missingfinally;

import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.kit.Job;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.scenarios.shared.Calls;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;

/** Refreshes once. The lanes are "fetch" and "spinner". See {@link Calls} for {@code earlier}. */
public record MissingFinallyScenario(Job fetch, List<Job> earlier, Spacing spacing, String text)
    implements Scenario<MissingFinallyContract> {
  public MissingFinallyScenario(Job fetch) {
    this(fetch, List.of());
  }

  public MissingFinallyScenario(Job fetch, List<Job> earlier) {
    this(fetch, earlier, Spacing.APART, "3 new mails");
  }

  @Override
  public long horizon() {
    return 1_000L + fetch.duration();
  }

  @Override
  public void play(Supplier<MissingFinallyContract> subject, Stage stage) {
    Calls calls = new Calls(stage, earlier, spacing);
    var spinner =
        new MissingFinallyContract.Spinner() {
          private boolean isShown;

          @Override
          public void show() {
            set(true);
          }

          @Override
          public void hide() {
            set(false);
          }

          private void set(boolean shown) {
            if (shown != isShown) {
              isShown = shown;
              calls.mark("spinner", shown ? "is shown" : "is hidden", "");
            }
          }
        };
    MissingFinallyContract.Inbox inbox =
        () -> calls.task("fetch", fetch, Texts.of(stage, calls.lane(text), 0));
    calls.call("refresh", "", () -> subject.get().refresh(inbox, spinner));
  }
}
