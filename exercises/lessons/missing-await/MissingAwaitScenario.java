package sixphase.scenarios.missingawait;

import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.kit.Job;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.scenarios.shared.Calls;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;

/**
 * Saves one note. The server's work on it is the lane "store". See {@link Calls} for {@code
 * earlier}.
 */
public record MissingAwaitScenario(Job store, List<Job> earlier, Spacing spacing, String text)
    implements Scenario<MissingAwaitContract> {
  public MissingAwaitScenario(Job store) {
    this(store, List.of());
  }

  public MissingAwaitScenario(Job store, List<Job> earlier) {
    this(store, earlier, Spacing.APART, "buy milk");
  }

  @Override
  public long horizon() {
    return 2_000L + store.duration();
  }

  @Override
  public void play(Supplier<MissingAwaitContract> subject, Stage stage) {
    Calls calls = new Calls(stage, earlier, spacing);
    String note = Texts.of(stage, text, 0);
    MissingAwaitContract.Server server =
        given -> {
          Texts.check(stage, given);
          calls.mark("server", "gets", String.valueOf(given));
          return calls.task("store", store, null);
        };
    calls.call("save", String.valueOf(note), () -> subject.get().save(note, server));
  }
}
