package sixphase.hidden.testretry;

import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;
import static sixphase.js.Globals.now;
import static sixphase.js.Globals.sleep;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.testretry.Retry;
import sixphase.hidden.shared.Garble;
import sixphase.js.Promise;
import sixphase.scenarios.shared.Specimen;

/** One implementation, right and with one flaw at a time. */
enum Hidden implements Specimen<Retry> {
  RIGHT("right", 0),
  LATE_START("success", 1),
  JUST_LATE_START("success", 1),
  VALUE_LOST("success", 1, Garble.VALUE_LOST),
  VALUE_AS_ERROR("success", 1, Garble.VALUE_AS_ERROR),
  VALUE_NEVER("success", 1, Garble.VALUE_NEVER),
  FIRST_VALUE_LOST("success", 1, Garble.VALUE_LOST),
  LATER_VALUE_LOST("success", 1, Garble.VALUE_LOST),
  LAST_VALUE_LOST("success", 1, Garble.VALUE_LOST),
  GOES_ON("success", 1),
  GOES_ON_LATER("success", 1),
  SINGLE_TWICE("one-too-many", 2),
  FIRST_PAUSE("doubling", 3),
  DOUBLING("doubling", 3),
  NO_PAUSE("doubling", 3),
  PAUSE_OF_THE_FIRST_CALL("doubling", 3),
  JUST_SHORT("doubling", 3),
  JUST_LONG("doubling", 3),
  FROM_THE_FAILURE("from-the-failure", 4),
  FIRST_ERROR("which-error", 5),
  ERROR_BEFORE_LAST("which-error", 5),
  ONE_TOO_FEW("which-error", 5),
  ERROR_LOST("which-error", 5, Garble.ERROR_LOST),
  ERROR_AS_VALUE("which-error", 5, Garble.ERROR_AS_VALUE),
  ERROR_WRAPPED("which-error", 5, Garble.ERROR_WRAPPED),
  ERROR_NEVER("which-error", 5, Garble.ERROR_NEVER),
  SINGLE_ERROR_LOST("which-error", 5, Garble.ERROR_LOST),
  LAST_PAUSE("no-last-pause", 6),
  ERROR_LATE("no-last-pause", 6, Garble.ERROR_LATE),
  THROW("throw", 7),
  FIRST_THROW("throw", 7),
  LATER_THROW("throw", 7),
  THROW_AS_VALUE("throw", 7),
  THROW_WRAPPED("throw", 7),
  THROW_NO_PAUSE("throw", 7);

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
  public Retry implementation() {
    List<Integer> pauses = new ArrayList<>();
    return (task, tries, askedPauseMs) -> {
      pauses.add(askedPauseMs);
      int firstPauseMs = this == PAUSE_OF_THE_FIRST_CALL ? pauses.get(0) : askedPauseMs;
      List<RuntimeException> errors = new ArrayList<>();
      Promise<String> outcome = async(() -> run(task, allowed(tries), firstPauseMs, errors));
      return outcome
          .catchError(error -> "")
          .thenCompose(
              ended -> (garbles(errors.size(), tries) ? garble : Garble.NONE).apply(outcome));
    };
  }

  private boolean garbles(int failures, int tries) {
    return switch (this) {
      case FIRST_VALUE_LOST -> failures == 0;
      case LATER_VALUE_LOST -> failures > 0;
      case LAST_VALUE_LOST -> failures == tries - 1;
      case SINGLE_ERROR_LOST -> tries == 1;
      default -> true;
    };
  }

  private int allowed(int tries) {
    return switch (this) {
      case SINGLE_TWICE -> Math.max(2, tries);
      case ONE_TOO_FEW -> Math.max(1, tries - 1);
      default -> tries;
    };
  }

  private String run(
      Supplier<Promise<String>> task, int tries, int firstPauseMs, List<RuntimeException> errors) {
    if (this == LATE_START || this == JUST_LATE_START) {
      await(sleep(this == LATE_START ? firstPauseMs : 1));
    }
    while (true) {
      long start = now();
      Promise<String> outcome;
      boolean threw = false;
      try {
        outcome = task.get();
      } catch (RuntimeException error) {
        threw = true;
        outcome = ofThrow(error, errors.isEmpty());
      }
      try {
        String value = await(outcome);
        Supplier<Promise<String>> extra = () -> Promise.attempt(task).catchError(error -> "");
        if (this == GOES_ON && errors.size() + 1 < tries) {
          await(extra.get());
        } else if (this == GOES_ON_LATER && errors.size() + 1 < tries) {
          sleep(firstPauseMs).thenCompose(woken -> extra.get());
        }
        return value;
      } catch (RuntimeException error) {
        errors.add(error);
      }
      int failures = errors.size();
      if ((failures < tries || this == LAST_PAUSE)
          && this != NO_PAUSE
          && !(threw && this == THROW_NO_PAUSE)) {
        await(sleep(pause(firstPauseMs, failures, now() - start)));
      }
      if (failures >= tries) {
        throw errors.get(
            switch (this) {
              case FIRST_ERROR -> 0;
              case ERROR_BEFORE_LAST -> Math.max(0, failures - 2);
              default -> failures - 1;
            });
      }
    }
  }

  private Promise<String> ofThrow(RuntimeException error, boolean isFirst) {
    if (this == THROW || this == (isFirst ? FIRST_THROW : LATER_THROW)) {
      throw error;
    }
    return switch (this) {
      case THROW_AS_VALUE -> Garble.ERROR_AS_VALUE.apply(Promise.reject(error));
      case THROW_WRAPPED -> Garble.ERROR_WRAPPED.apply(Promise.reject(error));
      default -> Promise.reject(error);
    };
  }

  private double pause(int firstPauseMs, int failures, long tryMs) {
    double right = firstPauseMs * Math.pow(2, failures - 1);
    return switch (this) {
      case FIRST_PAUSE -> 2 * right;
      case DOUBLING -> (double) firstPauseMs * failures;
      case JUST_SHORT -> right - 1;
      case JUST_LONG -> right + 1;
      case FROM_THE_FAILURE -> right - tryMs;
      default -> right;
    };
  }
}
