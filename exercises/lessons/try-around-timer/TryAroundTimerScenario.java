package sixphase.scenarios.tryaroundtimer;

import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.kit.Job;
import sixphase.kit.Millis;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.scenarios.shared.Calls;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;

/**
 * Asks for one preview. The draft's work is the lane "render". See {@link Calls} for {@code
 * earlier}.
 */
public record TryAroundTimerScenario(
    @Millis int ms, boolean isMalformed, List<Job> earlier, Spacing spacing, String text)
    implements Scenario<TryAroundTimerContract> {
  public TryAroundTimerScenario(int ms, boolean isMalformed) {
    this(ms, isMalformed, List.of());
  }

  public TryAroundTimerScenario(int ms, boolean isMalformed, List<Job> earlier) {
    this(ms, isMalformed, earlier, Spacing.APART, "the HTML");
  }

  @Override
  public long horizon() {
    return 1_000L + ms;
  }

  @Override
  public void play(Supplier<TryAroundTimerContract> subject, Stage stage) {
    Calls calls = new Calls(stage, earlier, spacing);
    TryAroundTimerContract.Draft draft = () -> render(stage, calls);
    calls.call("preview", ms + " ms", () -> subject.get().previewAfter(ms, draft));
  }

  private String render(Stage stage, Calls calls) {
    String lane = calls.lane("render");
    stage.start(lane, "");
    if (calls
        .job(new Job(isMalformed ? Job.Ending.THROWS : Job.Ending.SUCCEEDS, Job.AT_ONCE, false))
        .fails()) {
      RuntimeException error = stage.failureOf(lane);
      stage.fail(lane, "throws", error);
      String program = calls.lane("program");
      stage.after(0, () -> stage.mark(program, "goes on"));
      throw error;
    }
    stage.opening(lane + " starts");
    String html = Texts.of(stage, calls.lane(text), 0);
    stage.succeed(lane, "succeeds", html);
    return html;
  }
}
