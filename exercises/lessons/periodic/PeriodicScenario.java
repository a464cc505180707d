package sixphase.scenarios.periodic;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.AbortSignal;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.kit.Abort;
import sixphase.kit.Job;
import sixphase.kit.Millis;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.kit.Vocabulary;
import sixphase.sim.Simulate;

/**
 * One schedule, in the lane "schedule". Its runs are the lanes "run 0", "run 1" and so on.
 *
 * @param ms the gap or the period
 * @param calledAt when the schedule is started
 * @param runs how each run goes; any further run never ends
 */
public record PeriodicScenario(
    Kind kind,
    @Millis int ms,
    @Millis int calledAt,
    List<Job> runs,
    List<Stall> stalls,
    Abort abort)
    implements Scenario<PeriodicContract> {

  /** Which method is called. */
  public enum Kind {
    FIXED_GAP,
    FIXED_RATE
  }

  /** Who blocks the loop. */
  public enum Blocker {
    OTHER_CODE,
    /** It goes on working straight after the call. */
    THE_CALLER,
    /** The run that starts then. It works without a pause first, and then goes as its job says. */
    A_RUN
  }

  /** The loop is blocked between these two times. */
  public record Stall(@Millis int from, @Millis int to, Blocker by) {
    public Stall(int from, int to) {
      this(from, to, Blocker.OTHER_CODE);
    }
  }

  @Override
  public void play(Supplier<PeriodicContract> subject, Stage stage) {
    AbortSignal signal = stage.signal(abort);
    stallsBy(Blocker.OTHER_CODE)
        .forEach(stall -> stage.after(stall.from(), () -> block(stall, stage)));
    if (calledAt == 0) {
      call(subject.get(), signal, stage);
    } else {
      stage.after(calledAt, () -> call(subject.get(), signal, stage));
    }
  }

  @Override
  public long horizon() {
    long lastStall = stalls.stream().mapToLong(Stall::to).max().orElse(0);
    return calledAt
        + lastStall
        + 2L * ms
        + runs.stream().mapToLong(r -> (long) r.duration() + ms).sum();
  }

  private void call(PeriodicContract periodic, AbortSignal signal, Stage stage) {
    AtomicInteger started = new AtomicInteger();
    Supplier<Promise<Void>> task =
        () -> {
          int index = started.getAndIncrement();
          String lane = "run " + index;
          Job job = index < runs.size() ? runs.get(index) : Vocabulary.neverEnds();
          for (Stall stall : stallsBy(Blocker.A_RUN)) {
            if (stall.from() == stage.now()) {
              return blockingRun(lane, job, stall, stage);
            }
          }
          return stage.task(lane, job, null);
        };
    if (kind == Kind.FIXED_GAP) {
      stage.call("schedule", "gap " + ms, () -> periodic.withFixedGap(ms, task, signal));
    } else {
      stage.call("schedule", "period " + ms, () -> periodic.atFixedRate(ms, task, signal));
    }
    stallsBy(Blocker.THE_CALLER).forEach(stall -> block(stall, stage));
  }

  private static Promise<Void> blockingRun(String lane, Job job, Stall stall, Stage stage) {
    stage.start(lane, "blocks the loop");
    Simulate.busy(stall.to() - stall.from());
    Deferred<Void> run = Promise.withResolvers();
    Runnable end =
        () -> {
          if (job.fails()) {
            RuntimeException error = stage.failureOf(lane);
            stage.fail(lane, "fails", error);
            run.reject(error);
          } else {
            stage.succeed(lane, "succeeds", null);
            run.resolve(null);
          }
        };
    stage.opening(lane + " has blocked the loop");
    if (job.isInstant()) {
      end.run();
    } else {
      stage.after(job.ms(), end);
    }
    return run.promise();
  }

  private List<Stall> stallsBy(Blocker blocker) {
    return stalls.isEmpty()
        ? stalls
        : stalls.stream().filter(stall -> stall.by() == blocker).toList();
  }

  private static void block(Stall stall, Stage stage) {
    stage.start("other code", "blocks the loop");
    Simulate.busy(stall.to() - stall.from());
    stage.succeed("other code", "returns", "");
  }
}
