package sixphase.scenarios.wrongthen;

import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;
import sixphase.kit.Job;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.scenarios.shared.Calls;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;

/**
 * Publishes one post. The lanes are "upload", "announce" and "post". See {@link Calls} for {@code
 * earlier}.
 */
public record WrongThenScenario(
    Job upload, Job announce, List<Job> earlier, Spacing spacing, String text)
    implements Scenario<WrongThenContract> {
  public WrongThenScenario(Job upload, Job announce) {
    this(upload, announce, List.of());
  }

  public WrongThenScenario(Job upload, Job announce, List<Job> earlier) {
    this(upload, announce, earlier, Spacing.APART, "/posts/7");
  }

  @Override
  public long horizon() {
    return 1_000L + upload.duration() + announce.duration();
  }

  @Override
  public void play(Supplier<WrongThenContract> subject, Stage stage) {
    Calls calls = new Calls(stage, earlier, spacing);
    var blog =
        new WrongThenContract.Blog() {
          @Override
          public Promise<String> upload() {
            return calls.task("upload", upload, Texts.of(stage, calls.lane(text), 0));
          }

          @Override
          public Promise<Void> announce(String url) {
            Texts.check(stage, url);
            calls.mark("address", "is given", String.valueOf(url));
            return calls.task("announce", announce, null);
          }

          @Override
          public void markPublished() {
            calls.mark("post", "is marked", "");
          }
        };
    calls.call("publish", "", () -> subject.get().publish(blog));
  }
}
