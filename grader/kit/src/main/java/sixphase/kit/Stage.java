package sixphase.kit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sixphase.js.AbortController;
import sixphase.js.AbortSignal;
import sixphase.js.Promise;
import sixphase.kit.HouseRules.Failures;
import sixphase.kit.HouseRules.Inputs;
import sixphase.kit.HouseRules.Twist;
import sixphase.kit.HouseRules.Values;
import sixphase.loop.EventLoop;
import sixphase.loop.NodeLoop;
import sixphase.sim.Simulate;

/**
 * The simulated world of one scenario. Everything on it waits as I/O, never on a timer, so every
 * timer in a run is the student's. A scenario that takes its values, errors, signals and waits from
 * here is played under the {@link HouseRules} with no more ado.
 */
public final class Stage extends Recorder {
  /** The name of the reason that {@link #signal} aborts with. */
  public static final String ABORT_REASON = "the abort's reason";

  /** The event of that abort. */
  public static final String ABORT = "signal is aborted";

  /** What may happen in every scenario: it is played once more, on the same object. */
  public static final String CALLED_AGAIN = "the same object is called again";

  /** How the opening after a call ends. */
  public static final String RETURNS = " returns";

  static final String TOLD = "is told to stop";

  final List<String> calls = new ArrayList<>();

  /** Under {@link Values#SAME}, the work whose promise others may share, by when it ends. */
  final Map<Long, SimulatedTask<?>> sharedWork = new HashMap<>(0);

  final Supplies supplies;
  final Agenda agenda;
  private final List<Twist> twists;
  private final Leftovers leftovers;
  private final long horizon;

  /** Calls that go in step can be told apart only by their values. */
  private final String valuePrefix;

  /** The stage whose signal this one hands out, if not its own. */
  private final @Nullable Stage signalOwner;

  private @Nullable AbortController caller;
  private boolean hasSettledCall;

  Stage(EventLoop loop, long horizon, List<Twist> twists) {
    super(loop, null);
    this.horizon = horizon;
    this.twists = twists;
    this.supplies = new Supplies(twists);
    this.agenda = new Agenda(twists);
    this.leftovers = new Leftovers(loop, this);
    this.signalOwner = null;
    this.valuePrefix = "";
  }

  private Stage(Stage judged, boolean sharesSignal) {
    super(judged.loop, judged);
    this.horizon = judged.horizon;
    this.twists = judged.twists;
    this.supplies = judged.supplies;
    this.agenda = new Agenda(judged.agenda);
    this.leftovers = judged.leftovers;
    this.signalOwner = sharesSignal ? judged : null;
    this.valuePrefix = agenda.joinsMacrotasks() ? "the other call's " : "";
  }

  public EventLoop loop() {
    return loop;
  }

  /** Whether the run has this twist, for a scenario that can take it further than the kit can. */
  public boolean has(Twist twist) {
    supplies.madeValues |= twist instanceof Values;
    supplies.madeInputs |= twist instanceof Inputs;
    return twists.contains(twist);
  }

  /** Runs {@code action} as I/O, {@code ms} from now. */
  public void after(long ms, Runnable action) {
    plan(ms, action);
  }

  /**
   * Names something that the page lets happen at any moment, such as "the pool is closed". The kit
   * tries it at each {@link #opening}, and a few microtasks after each.
   */
  public void mayHappen(String what, Runnable action) {
    agenda.mayHappen(what, action);
  }

  /** The same for a variant that is worth trying only right at each opening. */
  public void mayHappenInside(String what, Runnable action) {
    agenda.mayHappenInside(what, action);
  }

  /**
   * Lets anything happen here. Calls and tasks do so as they start and end; a scenario adds an
   * opening inside any other function that it supplies.
   */
  public void opening(String event) {
    agenda.opening(event);
  }

  /** Runs {@code action} inside the {@link #opening} of this event, if that comes. */
  public void inside(String event, Runnable action) {
    agenda.atTheNextOpening(event::equals, action);
  }

  /** An opaque value, which may be null. {@code index} is its place among its kind. */
  public @Nullable Object value(String label, int index) {
    return supplies.value(valuePrefix + label, index);
  }

  /** A {@link #value} that the caller hands in, and that no rule expects to see again. */
  public @Nullable Object input(String label, int index) {
    return supplies.input(label, index);
  }

  /** A list for the caller to hand in. It has to stay as it is. */
  public <T> List<T> list(Stream<T> elements) {
    List<T> list = supplies.list(elements);
    if (list instanceof ArrayList) {
      watchInput(list);
    }
    return list;
  }

  /** An opaque value for a place where the page rules null out. */
  public Object nonNullValue(String label) {
    return supplies.nonNullValue(label);
  }

  /** A new object that is equal to exactly those with the same label. */
  public Object key(String label) {
    return supplies.key(label);
  }

  /** An opaque error that tests can recognise by {@code name}. */
  public RuntimeException error(String name) {
    return supplies.error(name);
  }

  /** The opaque error that a lane's work fails with. Lanes may share one. */
  public RuntimeException failureOf(String lane) {
    return supplies.failureOf(lane);
  }

  /** The name of {@link #failureOf} in a run with no twist. */
  public static String errorOf(String lane) {
    return lane + "'s error";
  }

  /** The name of {@link #failureOf} in a run with these twists. */
  public static String errorOf(String lane, List<Twist> twists) {
    return twists.contains(Failures.SHARED) ? SimulatedError.SHARED : errorOf(lane);
  }

  /** What the student's code returned. A null ends the run, and is the student's mistake. */
  public <T> T require(@Nullable T returned, String method) {
    if (returned == null) {
      throw new Unusable(method + " returned null.");
    }
    return returned;
  }

  /**
   * Calls the student's code and watches its promise. The lane {@code starts}, and then {@code
   * fulfils}, {@code rejects} or {@code throws}. When no call is left unsettled, leftovers are
   * looked for.
   */
  public void call(String lane, String arguments, Supplier<? extends @Nullable Promise<?>> code) {
    this.<Object>call(lane, arguments, code, Opaque::textOf);
  }

  /** The same for a result that needs words of its own. It may be null. */
  public <T> void call(
      String lane,
      String arguments,
      Supplier<? extends @Nullable Promise<? extends T>> code,
      Function<T, String> inWords) {
    calls.add(lane);
    start(lane, arguments);
    Promise<? extends T> promise;
    try {
      promise = code.get();
    } catch (RuntimeException error) {
      fail(lane, "throws", error);
      return;
    }
    if (promise == null) {
      fail(lane, "returns", new SimulatedError("null instead of a promise", null));
      return;
    }
    leftovers.unsettledCalls++;
    promise.thenAccept(
        value -> {
          fulfil(lane, value, inWords);
          settled(lane + " fulfils");
        },
        error -> {
          fail(lane, "rejects", error);
          settled(lane + " rejects");
        });
    opening(lane + RETURNS);
  }

  /** Work that has no signal. See {@link #task(String, Job, Object, AbortSignal)}. */
  public <T> Promise<T> task(String lane, Job job, @Nullable T value) {
    return task(lane, job, value, null);
  }

  /**
   * Work for the student's code to wait on. The lane {@code starts}, and then {@code succeeds} with
   * the value or {@code fails} with {@link #failureOf its error}. If the signal is aborted first,
   * the lane {@code is told to stop} and, unless the job ignores that, {@code stops} with the
   * reason.
   */
  public <T> Promise<T> task(
      String lane, Job job, @Nullable T value, @Nullable AbortSignal signal) {
    return new SimulatedTask<>(this, lane, job, value, signal).start();
  }

  /** The caller's signal. Make it before the call, so that it comes first in a tie. */
  public AbortSignal signal(Abort plan) {
    if (signalOwner != null) {
      return signalOwner.caller().signal();
    }
    return planAbort(caller(), "signal", ABORT_REASON, plan);
  }

  /** A signal whose lane {@code is aborted} as planned, with a reason of the given name. */
  public AbortSignal signal(String lane, String reason, Abort plan) {
    return planAbort(controller(), lane, reason, plan);
  }

  /** A controller whose signal is searched for leftover listeners. */
  public AbortController controller() {
    AbortController controller = new AbortController();
    leftovers.signals.add(controller.signal());
    return controller;
  }

  /** At the end of this macrotask, notes the timers, listeners and handles that are still there. */
  public void lookForLeftovers() {
    leftovers.lookAtEndOfMacrotask();
  }

  /** Work that ends after the calls have must not set a new timer either. */
  void lookAgainIfOver() {
    if (hasSettledCall) {
      lookForLeftovers();
    }
  }

  boolean hasUnsettledCalls() {
    return leftovers.unsettledCalls > 0;
  }

  Runnable plan(long ms, Runnable action) {
    return agenda.after(ms, action);
  }

  /** Keeps the loop alive to the horizon, as a hung request would. Returns what ends that. */
  Runnable hang() {
    return Simulate.io(horizon + 1, () -> {})::cancel;
  }

  /** A stage for another scenario among the same values and errors. It is shown, not judged. */
  Stage beside(boolean sharesSignal) {
    return new Stage(this, sharesSignal);
  }

  <C> void play(Scenario<C> scenario, Supplier<C> subject) {
    startTheClock();
    scenario.play(subject, this);
  }

  Run.Reach reach(boolean memory) {
    return new Run.Reach(
        supplies.madeValues,
        supplies.madeInputs,
        supplies.madeErrors,
        caller != null,
        agenda.hasTies,
        agenda.cutIn,
        !(loop instanceof NodeLoop),
        memory,
        agenda.atAnyMoment,
        agenda.onlyInside,
        agenda.openings);
  }

  private AbortController caller() {
    if (caller == null) {
      caller = controller();
    }
    return caller;
  }

  private AbortSignal planAbort(
      AbortController controller, String lane, String reason, Abort plan) {
    Runnable abort =
        () -> {
          if (!controller.signal().aborted()) {
            mark(lane, "is aborted");
            controller.abort(error(reason));
            opening(lane + " is aborted");
          }
        };
    switch (plan.when()) {
      case NEVER -> mayHappen(lane + " is aborted", abort);
      case ALREADY -> abort.run();
      case FIRST_AT -> after(plan.ms(), abort);
      case LAST_AT -> after(plan.ms(), () -> after(0, abort));
    }
    return controller.signal();
  }

  private void settled(String event) {
    hasSettledCall = true;
    leftovers.unsettledCalls--;
    lookForLeftovers();
    opening(event);
  }
}
