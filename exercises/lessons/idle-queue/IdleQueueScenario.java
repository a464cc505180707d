package sixphase.scenarios.idlequeue;

import java.util.List;
import java.util.function.Supplier;
import sixphase.browser.Browser;
import sixphase.contracts.idlequeue.IdleQueueContract;
import sixphase.contracts.idlequeue.JobQueue;
import sixphase.kit.Millis;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.loop.BrowserLoop;
import sixphase.loop.EventLoop;
import sixphase.loop.Limits;
import sixphase.loop.VirtualHost;

/**
 * One queue on a page. The n-th job to be added is the lane "job n".
 *
 * @param animated whether the page wants every frame, which keeps its idle periods short
 */
public record IdleQueueScenario(boolean hasIdleCallbacks, List<Chore> chores, boolean animated)
    implements Scenario<IdleQueueContract> {
  /** The fault of a job that starts when it should have waited. */
  public static final String NO_TIME = "no time";

  /** The fault of idle time that passes unused while a job waits. */
  public static final String WASTE = "waste";

  /** The fault of a call of {@code showProgress} outside a frame, or a second one in a frame. */
  public static final String EXTRA_UPDATE = "extra update";

  /** The fault of a frame that shows the wrong count. */
  public static final String WRONG_COUNT = "wrong count";

  /** The fault of a queue that still asks for callbacks long after its last job. */
  public static final String RESTLESS = "restless";

  /** A job that is added at {@code addedAt}, blocks for {@code ms}, and may add one of 1 ms. */
  public record Chore(@Millis int addedAt, int ms, boolean addsAnother) {}

  /** A queue on a page that is animating. */
  public IdleQueueScenario(boolean hasIdleCallbacks, List<Chore> chores) {
    this(hasIdleCallbacks, chores, true);
  }

  @Override
  public void play(Supplier<IdleQueueContract> subject, Stage stage) {
    ProgressBar bar = new ProgressBar(stage);
    JobQueue queue = stage.require(subject.get().createQueue(bar::show), "createQueue");
    Jobs jobs = new Jobs(this, queue, bar, stage);
    Runnable addOne = () -> jobs.add(new Chore(0, 1, false));
    stage.mayHappen("one more job is added", addOne);
    stage.mayHappenInside(
        "the page asks for a frame, in which it will add a job,",
        () -> Browser.requestAnimationFrame(addOne));
    for (Chore chore : chores) {
      if (chore.addedAt() == 0) {
        jobs.add(chore);
      } else {
        stage.after(chore.addedAt(), () -> jobs.add(chore));
      }
    }
  }

  /** How many jobs there are, with those that other jobs add. */
  public int jobCount() {
    return chores.stream().mapToInt(chore -> chore.addsAnother() ? 2 : 1).sum();
  }

  /** Long enough for a queue that runs one job in every other frame. */
  @Override
  public long horizon() {
    return 300
        + chores.stream().mapToLong(Chore::addedAt).max().orElse(0)
        + chores.stream().mapToLong(Chore::ms).sum()
        + 35L * jobCount();
  }

  @Override
  public EventLoop newLoop(VirtualHost host, Limits limits) {
    BrowserLoop loop = new BrowserLoop(host, limits);
    loop = animated ? loop.withAnimation() : loop;
    return hasIdleCallbacks ? loop : loop.withoutIdleCallbacks();
  }
}
