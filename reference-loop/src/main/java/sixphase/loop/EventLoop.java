package sixphase.loop;

import java.util.ArrayDeque;
import java.util.function.Consumer;
import sixphase.loop.Choices.Question;
import sixphase.loop.coroutines.Coroutines;
import sixphase.loop.coroutines.Ownership;
import sixphase.loop.trace.Tracer;

/**
 * What Node's loop and a browser's have in common: one callback at a time, a microtask queue, and a
 * watch on rejections. A subclass decides which callback comes next. A loop runs once.
 */
public abstract class EventLoop {
  final Host host;
  final Tracer tracer;
  final Choices choices;
  private final ArrayDeque<Callback> microtasks = new ArrayDeque<>();
  private final ArrayDeque<Runnable> turnObservers = new ArrayDeque<>();
  private final Rejections rejections;
  private final int[] referencedByQueue = new int[Queue.COUNT];
  private final CallbackBudget budget;
  private final Coroutines coroutines;
  private final Ownership ownership = new Ownership(this);
  private int timersSet;
  private boolean started;
  private boolean ended;
  long callbacksMade;

  private Consumer<RuntimeException> onUncaught =
      error -> {
        throw new Uncaught("Uncaught exception", error);
      };

  EventLoop(Host host, Limits limits, String waysToYield) {
    this.host = host;
    this.tracer = new Tracer(host);
    this.rejections = new Rejections(tracer);
    this.budget = new CallbackBudget(limits.callbacks(), waysToYield);
    this.choices = host instanceof VirtualHost virtual ? virtual.choices : Choices.DEFAULT;
    this.coroutines = new Coroutines(this, limits.suspended());
  }

  /** The loop that is running the caller. */
  public static EventLoop current() {
    EventLoop loop = Ownership.current();
    if (loop == null) {
      throw new IllegalStateException(
          "No event loop runs on the thread \""
              + Thread.currentThread().getName()
              + "\". Timers, promises and signals work only in code that a loop has called.");
    }
    return loop;
  }

  /**
   * Runs the entry script, then everything it queued, until nothing keeps the loop alive.
   *
   * @return false if the loop was still alive when simulated time ran out
   * @throws Uncaught if an exception or a rejection reached no handler
   * @throws LimitExceeded if the run passed one of its limits
   */
  public final boolean run(Runnable script) {
    if (started) {
      throw new IllegalStateException("A loop runs once. Make a new one.");
    }
    started = true;
    EventLoop outer = ownership.enter();
    choices.begin(this);
    try {
      runToEnd(script);
      return true;
    } catch (HorizonReached stillAlive) {
      return false;
    } finally {
      ended = true;
      tracer.stop();
      coroutines.unwind();
      Ownership.setCurrent(outer);
    }
  }

  /** Ends the run from inside a callback, whatever is still alive, as {@code process.exit} does. */
  @SuppressWarnings("DoNotCallSuggester") // Throwing is how a run ends.
  public final void stop() {
    throw new HorizonReached();
  }

  abstract void runToEnd(Runnable script);

  /** The clock, as the program reads it. */
  public final long now() {
    choices.programReadsClock();
    return host.now();
  }

  /** Starts a timeout or, if it repeats, an interval. */
  public abstract ScheduledTimer setTimer(Runnable action, double ms, boolean repeats);

  /** Wraps code for a queue. A trace shows the label, and the line that made this call. */
  public final Callback callback(Queue queue, String label, Runnable action) {
    requireOwnThread();
    budget.chargeNew(queue);
    Callback callback = new Callback(this, queue, label, action);
    tracer.created(callback);
    return callback;
  }

  public final void queueMicrotask(Callback callback) {
    microtasks.add(queued(callback));
  }

  /** Starts an I/O request. It keeps the loop alive until the host hands the callback back. */
  public final Callback request(String label, Runnable action) {
    return queued(callback(Queue.IO, label, action));
  }

  /** Prints a line, and notes it in the trace. */
  public final void log(String text) {
    choices.logged(text);
    tracer.log(text);
  }

  /** Node's {@code uncaughtException} event. Without a listener, the run ends. */
  public final void onUncaught(Consumer<RuntimeException> listener) {
    onUncaught = listener;
  }

  /** Lets a test look at the loop once the current macrotask and its microtasks are over. */
  public final void atEndOfTurn(Runnable observer) {
    turnObservers.add(observer);
  }

  /** How many macrotasks have begun. Two events with the same number happened "at once". */
  public final long turn() {
    return budget.turns();
  }

  /** For tests that look for leaks: the timers that have yet to fire, referenced or not. */
  public final int timersSet() {
    return timersSet;
  }

  /** A timer that a built-in sets for itself is taken off the count, as nobody can clear it. */
  public final void countTimers(int change) {
    timersSet += change;
  }

  /** How many callbacks of one queue are keeping the loop alive. */
  public final int referenced(Queue queue) {
    return referencedByQueue[queue.ordinal()];
  }

  public final boolean hasEnded() {
    return ended;
  }

  public final Host host() {
    return host;
  }

  public final Choices choices() {
    return choices;
  }

  /** The {@link Callback#serial} of the newest callback. */
  public final long callbacksMade() {
    return callbacksMade;
  }

  public final Tracer tracer() {
    return tracer;
  }

  public final Rejections rejections() {
    return rejections;
  }

  public final Coroutines coroutines() {
    return coroutines;
  }

  public final Ownership ownership() {
    return ownership;
  }

  /** Nothing here is locked, so a second thread would corrupt the queues silently. */
  public final void requireOwnThread() {
    if (!ownership.isCallers()) {
      throw new IllegalStateException(
          "A thread touched an event loop that it does not run. Send the loop a message instead.");
    }
  }

  /** Hands an exception that no caller can catch to the uncaught-exception listener. */
  public abstract void reportLater(RuntimeException error);

  // The rest is for the two loops and their parts, not for programs.

  public final void enter(Phase phase) {
    choices.entered(phase);
    tracer.enter(phase);
  }

  /** The clock, as the loop reads it. Real code takes time, so it may have moved on. */
  public final long readClock() {
    if (choices.areOpen()) {
      host.busy(choices.pick(Question.TIME_PASSED, choices.slack().clockMs() + 1));
    }
    return host.now();
  }

  /** Marks a callback as waiting. The caller puts it in its queue. */
  public final Callback queued(Callback callback) {
    requireOwnThread();
    callback.setWaiting(true);
    tracer.queued(callback);
    return callback;
  }

  /** Runs a callback unless it was cancelled. Returns false if it threw. */
  public final boolean call(Callback callback) {
    if (!callback.isWaiting()) {
      return true;
    }
    budget.charge(callback.queue, host);
    callback.setWaiting(false);
    choices.started(callback);
    tracer.started(callback);
    try {
      callback.action.run();
      return true;
    } catch (RuntimeException error) {
      tracer.failed("Uncaught exception", error);
      onUncaught.accept(error);
      return false;
    } finally {
      choices.finished();
      tracer.finished(callback);
    }
  }

  /** Empties the microtask queue, additions included. */
  final void runMicrotasks() {
    while (!microtasks.isEmpty()) {
      call(microtasks.remove());
    }
  }

  public final void endTurn() {
    while (!turnObservers.isEmpty()) {
      turnObservers.remove().run();
    }
  }

  final void countReferenced(Queue queue, int change) {
    referencedByQueue[queue.ordinal()] += change;
  }
}
