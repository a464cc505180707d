package sixphase.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sixphase.browser.Browser;
import sixphase.js.Globals;
import sixphase.js.Node;
import sixphase.kit.HouseRules.CalledFrom;
import sixphase.kit.HouseRules.CalledInside;
import sixphase.kit.HouseRules.EarlierCalls;
import sixphase.kit.HouseRules.Interruption;
import sixphase.kit.HouseRules.OtherCall;
import sixphase.kit.HouseRules.SameArguments;
import sixphase.kit.HouseRules.SecondCall;
import sixphase.kit.HouseRules.Twist;
import sixphase.kit.sandbox.StandIns;
import sixphase.loop.BrowserLoop;
import sixphase.loop.EventLoop;
import sixphase.sim.Simulate;

/** Decides when and from where a scenario begins, and what else is played on the same object. */
final class Direction<C> {
  /** Not a multiple of a frame, so that code that counts from 0 on the clock is found out. */
  private static final long LATER_MS = 7;

  /** More milliseconds than 32 bits hold. */
  private static final long TWO_MONTHS_MS = 60L * 24 * 60 * 60 * 1_000;

  /** So deep that a browser delays the next timer. */
  private static final int TIMERS_IN_A_CHAIN = 7;

  private static final long TIME_TO_GET_THERE_MS = 100;

  final List<Twist> twists;
  private final Scenario<C> scenario;
  private final @Nullable CalledFrom place;
  private final List<SecondCall> others = new ArrayList<>(0);
  private final @Nullable EarlierCalls earlier;
  private final List<CalledInside> outers = new ArrayList<>(0);
  private final @Nullable SameArguments twin;

  Direction(Scenario<C> scenario) {
    this.scenario = scenario;
    this.twists = scenario instanceof Twisted<C> twisted ? twisted.twists() : List.of();
    this.place = find(CalledFrom.class, twists);
    this.earlier = find(EarlierCalls.class, twists);
    this.twin = find(SameArguments.class, twists);
    for (Twist twist : twists) {
      if (twist instanceof SecondCall other) {
        others.add(other);
      } else if (twist instanceof CalledInside outer) {
        outers.add(outer);
      }
    }
  }

  static <T extends Twist> @Nullable T find(Class<T> kind, List<Twist> twists) {
    for (int i = 0; i < twists.size(); i++) {
      if (kind.isInstance(twists.get(i))) {
        return kind.cast(twists.get(i));
      }
    }
    return null;
  }

  /** The millisecond on the loop's clock by which everything has had its time. */
  long horizon() {
    long horizon = scenario.horizon();
    if (find(Interruption.class, twists) != null) {
      horizon *= 2;
    }
    for (Twist twist : twists) {
      horizon += twist instanceof OtherCall call ? call.horizon() : 0;
    }
    if (place != null) {
      horizon += TIME_TO_GET_THERE_MS + (place == CalledFrom.OLD_PROCESS ? TWO_MONTHS_MS : 0);
    }
    return horizon;
  }

  /** The loop's entry script. */
  @SuppressWarnings("unchecked") // Another exercise's scenario fails at its first cast.
  void begin(C subject, Class<?> contract, Stage stage) {
    Supplier<C> sameObject = () -> subject;
    stage.mayHappenInside(Stage.CALLED_AGAIN, () -> stage.beside(true).play(scenario, sameObject));
    Runnable judged = () -> fromThePlace(stage.loop(), () -> stage.play(scenario, sameObject));
    if (earlier != null) {
      Scenario<C> before = (Scenario<C>) earlier.other();
      for (int i = 0; i < earlier.times(); i++) {
        Simulate.io(i * before.horizon(), () -> stage.beside(false).play(before, sameObject));
      }
      Simulate.io(earlier.times() * before.horizon(), judged);
    } else if (twin != null) {
      afterATwin(
          (Scenario<C>) twin.other(), subject, new StandIns(contract, twin.except() - 1), stage);
    } else if (!outers.isEmpty()) {
      inside(outers, judged, sameObject, stage);
    } else {
      long first = 0;
      for (SecondCall call : others) {
        first = Math.min(first, call.ms());
      }
      after(-first, judged);
      for (SecondCall call : others) {
        after(
            call.ms() - first,
            () -> stage.beside(call.sharesSignal()).play((Scenario<C>) call.other(), sameObject));
      }
    }
  }

  @SuppressWarnings("unchecked") // As in begin.
  private void inside(List<CalledInside> calls, Runnable judged, Supplier<C> subject, Stage stage) {
    if (calls.isEmpty()) {
      judged.run();
      return;
    }
    Stage around = stage.beside(false);
    around.agenda.atTheNextOpening(
        event -> true, () -> inside(calls.subList(1, calls.size()), judged, subject, stage));
    around.play((Scenario<C>) calls.get(0).other(), subject);
    around.agenda.waitNoLonger();
  }

  /** A call that is still at work keeps its arguments to itself. */
  private void afterATwin(Scenario<C> before, C subject, StandIns standIns, Stage stage) {
    C first = standIns.around(subject);
    stage.beside(false).play(before, () -> first);
    Simulate.io(
        before.horizon(),
        () -> {
          C second = stage.hasUnsettledCalls() ? subject : standIns.around(subject);
          stage.play(scenario, () -> second);
        });
  }

  private static void after(long ms, Runnable action) {
    if (ms == 0) {
      action.run();
    } else {
      Simulate.io(ms, action);
    }
  }

  private void fromThePlace(EventLoop loop, Runnable play) {
    if (place == null) {
      play.run();
      return;
    }
    Runnable later =
        switch (place) {
          case IO, OLD_PROCESS -> play;
          case TIMER -> () -> Globals.setTimeout(play, 1);
          case NESTED_TIMER -> () -> inNestedTimers(TIMERS_IN_A_CHAIN, play);
          case MICROTASK -> () -> Globals.queueMicrotask(play);
          case TICK -> () -> Node.nextTick(play);
          case IMMEDIATE -> () -> Node.setImmediate(play);
          case CLOSE_CALLBACK -> () -> Simulate.closeHandle(play);
          case FRAME -> () -> Browser.requestAnimationFrame(play);
          case IDLE_CALLBACK ->
              loop instanceof BrowserLoop browser && browser.hasIdleCallbacks()
                  ? () -> Browser.requestIdleCallback(deadline -> play.run())
                  : play;
        };
    Simulate.busy(place == CalledFrom.OLD_PROCESS ? TWO_MONTHS_MS : 0);
    Simulate.io(LATER_MS, later);
  }

  private static void inNestedTimers(int depth, Runnable play) {
    Globals.setTimeout(depth == 1 ? play : () -> inNestedTimers(depth - 1, play), 0);
  }
}
