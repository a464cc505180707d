package sixphase.hidden.testdebounce;

import static sixphase.js.Globals.clearTimeout;
import static sixphase.js.Globals.setTimeout;
import static sixphase.js.Node.setImmediate;

import java.util.Collections;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.js.Timer;
import sixphase.scenarios.shared.Specimen;

/** One implementation, right and with one flaw at a time. */
enum Hidden implements Specimen<Debounce> {
  RIGHT("right", 0),
  LATE("once-on-time", 1),
  JUST_LATE("once-on-time", 1),
  JUST_EARLY("once-on-time", 1),
  NEVER("once-on-time", 1),
  TWICE("once-on-time", 1),
  TWICE_IF_LEFT_ALONE("once-on-time", 1),
  LEADING_TOO("once-on-time", 1),
  FOR_EACH_CALL("once-on-time", 1),
  SINGLE_NEVER("once-on-time", 1),
  SINGLE_LATE("once-on-time", 1),
  SINGLE_TWICE("once-on-time", 1),
  RESTART("restart", 2),
  RESTART_ONCE("restart", 2),
  RESTART_ADDS("restart", 2),
  VALUE("value", 3),
  VALUE_BEFORE_LAST("value", 3),
  VALUE_LOST("value", 3),
  AGAIN("again", 4),
  AGAIN_STALE("again", 4),
  AGAIN_NO_WAIT("again", 4),
  AGAIN_NO_RESTART("again", 4),
  APART("apart", 5),
  SHARED_VALUE("apart", 5),
  SHARED_WAIT("apart", 5),
  NEWEST_WAIT("apart", 5),
  SHARED_ACTION("apart", 5);

  private final String rule;
  private final int promise;

  Hidden(String rule, int promise) {
    this.rule = rule;
    this.promise = promise;
  }

  @Override
  public String rule() {
    return rule;
  }

  @Override
  public String flaw() {
    return this == RIGHT ? "" : "breaks promise " + promise;
  }

  @Override
  public Debounce implementation() {
    Burst shared = new Burst();
    return (waitMs, action) -> {
      shared.waitMs = shared.waitMs == 0 || this == NEWEST_WAIT ? waitMs : shared.waitMs;
      shared.action = action;
      Burst burst = this == APART ? shared : new Burst();
      Consumer<String> run =
          value ->
              (this == SHARED_ACTION ? shared.action : action)
                  .accept(this == SHARED_VALUE ? shared.value : value);
      return value -> {
        call(
            burst, value, this == SHARED_WAIT || this == NEWEST_WAIT ? shared.waitMs : waitMs, run);
        if (this == SHARED_VALUE) {
          shared.value = value;
        }
      };
    };
  }

  private void call(Burst burst, String value, int waitMs, Consumer<String> action) {
    boolean isFirst = ++burst.calls == 1;
    burst.value =
        switch (this) {
          case VALUE -> isFirst ? value : burst.value;
          case VALUE_BEFORE_LAST -> isFirst ? value : burst.previous;
          case VALUE_LOST -> "";
          case AGAIN_STALE -> burst.hasEnded ? burst.value : value;
          default -> value;
        };
    burst.previous = value;
    if (this == LEADING_TOO && isFirst) {
      action.accept(value);
    }
    if ((this == RESTART && !isFirst) || (this == RESTART_ONCE && burst.calls > 2)) {
      return;
    }
    Runnable end = () -> end(burst, action, waitMs);
    if (!(this == AGAIN_NO_RESTART && burst.hasEnded)) {
      clearTimeout(burst.timer);
    }
    // JUST_LATE comes last in its millisecond, so that a look at that time sees nothing yet.
    burst.timer =
        setTimeout(this == JUST_LATE ? () -> setImmediate(end) : end, delay(burst, waitMs));
  }

  private double delay(Burst burst, double waitMs) {
    return switch (this) {
      case LATE -> 2 * waitMs;
      case JUST_LATE -> waitMs + 1;
      // Not 1 ms, which would tie with a look just before the action is due.
      case JUST_EARLY -> waitMs - 2;
      case SINGLE_LATE -> burst.calls == 1 ? 2 * waitMs : waitMs;
      case RESTART_ADDS -> burst.calls * waitMs;
      case AGAIN_NO_WAIT -> burst.hasEnded ? 1 : waitMs;
      default -> waitMs;
    };
  }

  private void end(Burst burst, Consumer<String> action, int waitMs) {
    int runs =
        switch (this) {
          case NEVER -> 0;
          case FOR_EACH_CALL -> burst.calls;
          case SINGLE_NEVER -> burst.calls == 1 ? 0 : 1;
          case SINGLE_TWICE -> burst.calls == 1 ? 2 : 1;
          case AGAIN -> burst.hasEnded ? 0 : 1;
          default -> 1;
        };
    String value = burst.value;
    burst.timer = null;
    burst.calls = 0;
    burst.hasEnded = true;
    Collections.nCopies(runs, value).forEach(action);
    if (this == TWICE) {
      setTimeout(() -> action.accept(value), waitMs);
    } else if (this == TWICE_IF_LEFT_ALONE) {
      burst.timer = setTimeout(() -> action.accept(value), waitMs);
    }
  }

  private static final class Burst {
    @Nullable Timer timer;
    Consumer<String> action = value -> {};
    String value = "";
    String previous = "";
    int waitMs;
    int calls;
    boolean hasEnded;
  }
}
