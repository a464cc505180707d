package sixphase.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sixphase.js.AbortController;
import sixphase.js.AbortSignal;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.loop.Callback;
import sixphase.loop.EventLoop;
import sixphase.loop.NodeLoop;
import sixphase.loop.Queue;
import sixphase.sim.Simulate;

/**
 * The simulated world of one run. Everything on it waits as I/O, never on a timer, so every timer
 * in a run is the student's.
 */
public final class Stage extends Recorder {
  /** The name of the reason that {@link #signal} aborts with. */
  public static final String ABORT_REASON = "the abort's reason";

  /** The event of that abort. */
  public static final String ABORT = "signal is aborted";

  static final String LEFTOVER = "leftover";

  final List<String> calls = new ArrayList<>();
  private final List<AbortSignal> signals = new ArrayList<>();
  private final long horizon;
  private int unsettledCalls;

  Stage(EventLoop loop, long horizon) {
    super(loop);
    this.horizon = horizon;
    loop.rejections()
        .onUnhandled(
            error ->
                fault(
                    LEFTOVER,
                    "A promise was rejected with "
                        + Errors.describe(error)
                        + " and had no handler. In Node, that ends the process."));
  }

  public EventLoop loop() {
    return loop;
  }

  /** Runs {@code action} in a macrotask of its own, {@code ms} from now. */
  public Callback after(long ms, Runnable action) {
    return Simulate.io(ms, action);
  }

  /**
   * Calls the student's code and watches its promise. The lane {@code starts}, and then {@code
   * fulfils}, {@code rejects} or {@code throws}. When no call is left unsettled, leftovers are
   * looked for.
   */
  public void call(String lane, String arguments, Supplier<? extends @Nullable Promise<?>> code) {
    calls.add(lane);
    start(lane, arguments);
    Promise<?> promise;
    try {
      promise = code.get();
    } catch (RuntimeException error) {
      fail(lane, "throws", error);
      return;
    }
    if (promise == null) {
      fail(lane, "returns", error("null instead of a promise"));
      return;
    }
    unsettledCalls++;
    promise.thenAccept(
        value -> settled(() -> succeed(lane, "fulfils", value)),
        error -> settled(() -> fail(lane, "rejects", error)));
  }

  /** Work that has no signal. See {@link #task(String, Job, Object, AbortSignal)}. */
  public <T> Promise<T> task(String lane, Job job, @Nullable T value) {
    return task(lane, job, value, null);
  }

  /**
   * Work for the student's code to wait on. The lane {@code starts}, and then {@code succeeds} with
   * the value or {@code fails} with {@link #errorOf its error}. If the signal is aborted first, the
   * lane {@code is told to stop} and, unless the job ignores that, {@code stops} with the reason.
   */
  public <T> Promise<T> task(
      String lane, Job job, @Nullable T value, @Nullable AbortSignal signal) {
    start(lane, "");
    if (job.ending() == Job.Ending.THROWS) {
      RuntimeException error = error(errorOf(lane));
      fail(lane, "fails", error);
      throw error;
    }
    Task<T> task = new Task<>(lane, job, value, signal);
    task.begin();
    return task.result.promise();
  }

  /** The name of the error that a lane's task fails with. */
  public static String errorOf(String lane) {
    return lane + "'s error";
  }

  /** The caller's signal. Make it before the call, so that it comes first in a tie. */
  public AbortSignal signal(Abort plan) {
    return signal("signal", ABORT_REASON, plan);
  }

  /** A signal whose lane {@code is aborted} as planned, with a reason of the given name. */
  public AbortSignal signal(String lane, String reason, Abort plan) {
    AbortController controller = controller();
    Runnable abort =
        () -> {
          mark(lane, "is aborted");
          controller.abort(error(reason));
        };
    switch (plan.when()) {
      case NEVER -> {}
      case ALREADY -> abort.run();
      case FIRST_AT -> after(plan.ms(), abort);
      case LAST_AT -> after(plan.ms(), () -> after(0, abort));
    }
    return controller.signal();
  }

  /** A controller whose signal is searched for leftover listeners. */
  public AbortController controller() {
    AbortController controller = new AbortController();
    signals.add(controller.signal());
    return controller;
  }

  /** At the end of this turn, notes the timers, listeners and handles that are still there. */
  public void lookForLeftovers() {
    loop.atEndOfTurn(
        () -> {
          if (unsettledCalls == 0) {
            leftover(loop.referenced(Queue.TIMER), "timer", "still running. Clear it");
            leftover(studentListeners(), "abort listener", "still on the signal. Remove it");
            if (loop instanceof NodeLoop node) {
              leftover(node.referencedHandles(), "handle", "still open. Close it");
            }
          }
        });
  }

  private void settled(Runnable note) {
    note.run();
    if (--unsettledCalls == 0) {
      lookForLeftovers();
    }
  }

  private long studentListeners() {
    return signals.stream()
        .flatMap(signal -> signal.waitingListeners().stream())
        .filter(listener -> !(listener instanceof Task))
        .count();
  }

  private void leftover(long count, String thing, String state) {
    if (count > 0) {
      String things = count == 1 ? "1 " + thing + " is " : count + " " + thing + "s are ";
      fault(LEFTOVER, "The work is over, but " + things + state + " on every way out.");
    }
  }

  /** A job in progress. It is its own abort listener. */
  private final class Task<T> implements Runnable {
    private final Deferred<T> result = Promise.withResolvers();
    private final String lane;
    private final Job job;
    private final @Nullable T value;
    private final @Nullable AbortSignal signal;
    private @Nullable Callback completion;

    Task(String lane, Job job, @Nullable T value, @Nullable AbortSignal signal) {
      this.lane = lane;
      this.job = job;
      this.value = value;
      this.signal = signal;
    }

    void begin() {
      if (signal != null && signal.aborted()) {
        run();
        if (!job.ignoresAbort()) {
          return;
        }
      }
      if (job.isInstant()) {
        finish();
        return;
      }
      // Work that never ends keeps the loop alive to the horizon, as a hung request would.
      boolean endless = job.ending() == Job.Ending.NEVER;
      completion = after(endless ? horizon + 1 : job.ms(), endless ? () -> {} : this::finish);
      if (signal != null) {
        signal.addEventListener(this);
      }
    }

    @Override
    public void run() {
      mark(lane, "is told to stop");
      if (signal != null && !job.ignoresAbort()) {
        if (completion != null) {
          completion.cancel();
        }
        fail(lane, "stops", signal.reason());
        result.reject(signal.reason());
      }
    }

    private void finish() {
      if (signal != null) {
        signal.removeEventListener(this);
      }
      if (job.succeeds()) {
        succeed(lane, "succeeds", value);
        result.resolve(value);
      } else {
        RuntimeException error = error(errorOf(lane));
        fail(lane, "fails", error);
        result.reject(error);
      }
    }
  }
}
