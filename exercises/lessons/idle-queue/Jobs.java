package sixphase.scenarios.idlequeue;

import static sixphase.contracts.idlequeue.IdleQueueContract.FALLBACK_SLICE_MS;
import static sixphase.js.Globals.now;
import static sixphase.scenarios.idlequeue.IdleQueueScenario.NO_TIME;
import static sixphase.scenarios.idlequeue.IdleQueueScenario.RESTLESS;
import static sixphase.scenarios.idlequeue.IdleQueueScenario.WASTE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import sixphase.contracts.idlequeue.JobQueue;
import sixphase.kit.HouseRules.Values;
import sixphase.kit.Stage;
import sixphase.loop.BrowserLoop;
import sixphase.loop.Queue;
import sixphase.scenarios.idlequeue.IdleQueueScenario.Chore;
import sixphase.sim.Simulate;

/** The jobs of one run. Each blocks the loop, and records whether it had the time to. */
final class Jobs {
  private static final int WORTH_USING_MS = 5;

  /**
   * A frame to show the last job, the page's 100 ms, and time for the last request to be served.
   */
  private static final int TIME_TO_GO_QUIET_MS = 200;

  private final BrowserLoop loop = BrowserLoop.current();
  private final IdleQueueScenario scenario;
  private final JobQueue queue;
  private final ProgressBar bar;
  private final Stage stage;
  private final Map<String, Long> addedWhileIdle = new HashMap<>();
  private int added;
  private int ended;

  /** When each job is the same object, what that does the next few times. */
  private final Deque<Runnable> inTurn = new ArrayDeque<>();

  private final Runnable sameJob = this::runNextInTurn;
  private long turnOfLastJob = -1;
  private long turnStart;

  /** When the last job ended, and the idle time that it left for a job that was waiting. */
  private long lastEnd;

  private long leftOver;

  Jobs(IdleQueueScenario scenario, JobQueue queue, ProgressBar bar, Stage stage) {
    this.scenario = scenario;
    this.queue = queue;
    this.bar = bar;
    this.stage = stage;
    if (scenario.chores().stream().allMatch(chore -> chore.addedAt() > TIME_TO_GO_QUIET_MS)) {
      stage.after(TIME_TO_GO_QUIET_MS, () -> checkQuiet(0));
    }
  }

  /** Adds a job from outside the queue. */
  void add(Chore chore) {
    enqueue(chore.ms(), chore.addsAnother());
  }

  private void enqueue(int ms, boolean addsAnother) {
    String lane = "job " + added++;
    stage.mark(lane, "is added");
    // A job that is added while jobs are being run may join them.
    long tooEarly = loop.turn() == turnOfLastJob ? -1 : loop.turn();
    if (loop.idleDeadline().isPresent()) {
      addedWhileIdle.put(lane, loop.idleDeadline().getAsLong());
    }
    Runnable job = () -> run(lane, ms, addsAnother, tooEarly);
    if (stage.has(Values.SAME)) {
      inTurn.add(job);
    }
    queue.add(stage.has(Values.SAME) ? sameJob : job);
    stage.opening(lane + " is added");
  }

  private void runNextInTurn() {
    Optional.ofNullable(inTurn.poll()).orElse(() -> stage.start("job too many", "")).run();
  }

  private void run(String lane, int ms, boolean addsAnother, long tooEarly) {
    OptionalLong deadline = loop.idleDeadline();
    stage.start(
        lane, deadline.isPresent() ? Math.max(0, deadline.getAsLong() - now()) + " ms left" : "");
    checkStart(lane, deadline, tooEarly);
    Simulate.busy(ms);
    lastEnd = now();
    long until = deadline.orElse(0);
    // A job that was added during this idle time may be left for the next.
    boolean nextWaits =
        ++ended < added && addedWhileIdle.getOrDefault("job " + ended, -1L) != until;
    leftOver = nextWaits ? until - lastEnd : 0;
    if (addsAnother) {
      enqueue(1, false);
    }
    stage.opening(lane + " starts");
    stage.succeed(lane, "is done", "");
    bar.jobEnded();
    if (ended == added) {
      int addedByNow = added;
      stage.after(TIME_TO_GO_QUIET_MS, () -> checkQuiet(addedByNow));
    }
  }

  private void checkStart(String lane, OptionalLong deadline, long tooEarly) {
    if (loop.turn() != turnOfLastJob) {
      turnOfLastJob = loop.turn();
      turnStart = now();
    }
    if (loop.turn() == tooEarly) {
      stage.fault(NO_TIME, lane + " ran in the very task that added it.");
    } else if (!scenario.hasIdleCallbacks()) {
      if (now() - turnStart >= FALLBACK_SLICE_MS) {
        stage.fault(NO_TIME, lane + " started in a task that had spent " + since(turnStart));
      }
    } else if (deadline.isEmpty()) {
      stage.fault(NO_TIME, lane + " ran although the browser was not idle.");
    } else if (now() >= deadline.getAsLong()) {
      stage.fault(NO_TIME, lane + " started with no idle time left.");
    }
    if (leftOver >= WORTH_USING_MS && now() > lastEnd) {
      stage.fault(
          WASTE,
          "The job before left "
              + leftOver
              + " ms idle, but "
              + lane
              + " waited "
              + since(lastEnd));
    }
  }

  private void checkQuiet(int addedBefore) {
    for (Queue waiting : List.of(Queue.IDLE, Queue.TIMER, Queue.ANIMATION_FRAME)) {
      int count = waiting == Queue.TIMER ? loop.timersSet() : loop.referenced(waiting);
      if (added == addedBefore && count > 0) {
        stage.fault(
            RESTLESS,
            "The queue has long had no job, but still asks for " + waiting.label() + " callbacks.");
      }
    }
  }

  private static String since(long time) {
    return (now() - time) + " ms.";
  }
}
