package sixphase.hidden.testmutex;

import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;
import static sixphase.js.Globals.sleep;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import sixphase.contracts.testmutex.Mutex;
import sixphase.hidden.shared.Garble;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.scenarios.shared.Specimen;

/** One implementation, right and with one flaw at a time. */
enum Hidden implements Specimen<Mutex> {
  RIGHT("right", 0),
  VALUE_LOST("outcome", 1, Garble.VALUE_LOST),
  VALUE_AS_ERROR("outcome", 1, Garble.VALUE_AS_ERROR),
  VALUE_NEVER("outcome", 1, Garble.VALUE_NEVER),
  ERROR_LOST("outcome", 1, Garble.ERROR_LOST),
  ERROR_AS_VALUE("outcome", 1, Garble.ERROR_AS_VALUE),
  ERROR_WRAPPED("outcome", 1, Garble.ERROR_WRAPPED),
  ERROR_NEVER("outcome", 1, Garble.ERROR_NEVER),
  FREE_VALUE_LOST("outcome", 1, Garble.VALUE_LOST),
  WAITER_VALUE_LOST("outcome", 1, Garble.VALUE_LOST),
  FREE_ERROR_LOST("outcome", 1, Garble.ERROR_LOST),
  WAITER_ERROR_LOST("outcome", 1, Garble.ERROR_LOST),
  WAKES_ALL("one-at-a-time", 2),
  OPEN_AFTER_HAND_OVER("one-at-a-time", 2),
  TWICE("one-at-a-time", 2),
  LAST_FIRST("fair", 3),
  LOSES_A_WAITER("fair", 3),
  LATE_HAND_OVER("at-once", 3),
  LATE_AFTER_ERROR("stuck", 4),
  HELD_AFTER_ERROR("stuck", 4),
  HELD_AFTER_A_WAITERS_ERROR("stuck", 4),
  THROW("throw", 5),
  THROW_ESCAPES("throw", 5),
  WAITER_THROW("throw", 5),
  THROW_AS_VALUE("throw", 5),
  THROW_WRAPPED("throw", 5),
  FREE_AGAIN("free-again", 6),
  LATE_START("at-once", 6),
  LATE_RESTART("at-once", 6);

  private final String rule;
  private final int promise;
  private final Garble garble;

  Hidden(String rule, int promise) {
    this(rule, promise, Garble.NONE);
  }

  Hidden(String rule, int promise, Garble garble) {
    this.garble = garble;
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
  public Mutex implementation() {
    return new Lock();
  }

  private final class Lock implements Mutex {
    private final Deque<Deferred<Void>> waiting = new ArrayDeque<>();
    private boolean isHeld;
    private boolean wasUsed;
    private boolean hasFailed;

    @Override
    public Promise<String> run(Supplier<Promise<String>> task) {
      boolean waits = isHeld;
      isHeld = true;
      if (has(THROW_ESCAPES) && !waits) {
        try {
          return task.get().finallyRun(this::release);
        } catch (RuntimeException error) {
          release();
          throw error;
        }
      }
      Promise<String> outcome = async(() -> inTurn(task, waits));
      return garbles(waits) ? garble.apply(outcome) : outcome;
    }

    private String inTurn(Supplier<Promise<String>> task, boolean waits) {
      if (waits) {
        if (has(LOSES_A_WAITER)) {
          waiting.clear();
        }
        Deferred<Void> handOver = Promise.withResolvers();
        waiting.add(handOver);
        await(handOver.promise());
      }
      if (isLate(waits)) {
        await(sleep(1));
      }
      if (has(TWICE)) {
        Promise.attempt(task).catchError(error -> "");
      }
      Promise<String> outcome = start(task, waits);
      hasFailed = true;
      try {
        String value = await(outcome);
        hasFailed = false;
        return value;
      } finally {
        if (!(has(HELD_AFTER_A_WAITERS_ERROR) && waits && hasFailed)) {
          release();
        }
      }
    }

    private boolean isLate(boolean waits) {
      return waits
          ? has(LATE_HAND_OVER) || (has(LATE_AFTER_ERROR) && hasFailed)
          : has(LATE_START) || (has(LATE_RESTART) && wasUsed);
    }

    private void release() {
      wasUsed = true;
      isHeld =
          waiting.isEmpty()
              ? has(FREE_AGAIN) || (has(HELD_AFTER_ERROR) && hasFailed)
              : !has(OPEN_AFTER_HAND_OVER);
      while (!waiting.isEmpty()) {
        (has(LAST_FIRST) ? waiting.removeLast() : waiting.removeFirst()).resolve(null);
        if (!has(WAKES_ALL)) {
          return;
        }
      }
    }
  }

  private Promise<String> start(Supplier<Promise<String>> task, boolean waits) {
    try {
      return task.get();
    } catch (RuntimeException error) {
      if (has(THROW) || (has(WAITER_THROW) && waits)) {
        throw error;
      }
      return switch (this) {
        case THROW_AS_VALUE -> Garble.ERROR_AS_VALUE.apply(Promise.reject(error));
        case THROW_WRAPPED -> Garble.ERROR_WRAPPED.apply(Promise.reject(error));
        default -> Promise.reject(error);
      };
    }
  }

  private boolean garbles(boolean waits) {
    return switch (this) {
      case FREE_VALUE_LOST, FREE_ERROR_LOST -> !waits;
      case WAITER_VALUE_LOST, WAITER_ERROR_LOST -> waits;
      default -> true;
    };
  }

  private boolean has(Hidden flaw) {
    return this == flaw;
  }
}
