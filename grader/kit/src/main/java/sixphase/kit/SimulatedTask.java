package sixphase.kit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixphase.js.AbortSignal;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.kit.HouseRules.Failures;

/** A {@link Job} in progress. It is its own abort listener. */
final class SimulatedTask<T> implements Runnable {
  private final Deferred<T> result = Promise.withResolvers();
  private final List<SimulatedTask<?>> sharers = new ArrayList<>(0);
  private final Stage stage;
  private final String lane;
  private final Job job;
  private final @Nullable T value;
  private final @Nullable AbortSignal signal;
  private Runnable callOff = () -> {};
  private boolean hasEnded;

  SimulatedTask(
      Stage stage, String lane, Job job, @Nullable T value, @Nullable AbortSignal signal) {
    this.stage = stage;
    this.lane = lane;
    this.job = job;
    this.value = value;
    this.signal = signal;
  }

  Promise<T> start() {
    stage.start(lane, "");
    if (job.ending() == Job.Ending.THROWS) {
      RuntimeException error = stage.failureOf(lane);
      stage.failByThrowing(lane, error);
      throw error;
    }
    stage.opening(lane + " starts");
    if (signal != null && signal.aborted()) {
      run();
      if (!job.ignoresAbort()) {
        return result.promise();
      }
    }
    if (job.isInstant()) {
      settle();
      return result.promise();
    }
    if (signal != null) {
      signal.addEventListener(this);
    }
    SimulatedTask<T> first = firstOfItsKind();
    if (first == this) {
      callOff =
          job.ending() == Job.Ending.NEVER ? stage.hang() : stage.plan(job.ms(), this::finish);
    } else {
      first.sharers.add(this);
    }
    return first.result.promise();
  }

  /**
   * Work that is sure to give the same value at the same time may share a promise, as in a cache.
   */
  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // One value has one type.
  private SimulatedTask<T> firstOfItsKind() {
    if (!stage.supplies.repeatsOneValue()
        || !job.succeeds()
        || (signal != null && !job.ignoresAbort())) {
      return this;
    }
    SimulatedTask<?> first = stage.sharedWork.computeIfAbsent(stage.now() + job.ms(), end -> this);
    return first.value == value && !first.hasEnded ? (SimulatedTask<T>) first : this;
  }

  @Override
  public void run() {
    stage.mark(lane, Stage.TOLD);
    if (signal != null && !job.ignoresAbort()) {
      callOff.run();
      stage.fail(lane, "stops", signal.reason());
      result.reject(signal.reason());
    }
    stage.opening(lane + " " + Stage.TOLD);
  }

  private void finish() {
    end();
    sharers.forEach(SimulatedTask::end);
    stage.opening(lane + (job.succeeds() ? " succeeds" : " fails"));
    stage.lookAgainIfOver();
  }

  private void end() {
    hasEnded = true;
    if (signal != null) {
      signal.removeEventListener(this);
    }
    settle();
  }

  private void settle() {
    if (job.succeeds()) {
      stage.succeed(lane, "succeeds", value);
      result.resolve(value);
    } else {
      RuntimeException error =
          signal != null && signal.aborted() && stage.has(Failures.ECHO)
              ? signal.reason()
              : stage.failureOf(lane);
      stage.fail(lane, "fails", error);
      result.reject(error);
    }
  }
}
