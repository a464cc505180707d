package sixphase.quiz;

import java.util.EnumSet;
import java.util.Set;
import sixphase.programs.Op;
import sixphase.programs.Topic;

/**
 * What a quiz is about. It leaves out the operations that need variables, to keep puzzles short.
 */
enum Subject {
  MICROTASKS,
  TIMERS,
  PHASES,
  AWAIT,
  PROMISES;

  /** What its programs may use. */
  Set<Op> ops() {
    Set<Op> ops = Topic.valueOf(name()).ops();
    ops.removeAll(
        EnumSet.of(
            Op.INTERVAL,
            Op.CLEAR_TIMER,
            Op.CLEAR_IMMEDIATE,
            Op.BUSY,
            Op.DEFERRED,
            Op.RESOLVE,
            Op.REJECT));
    return ops;
  }

  /** A program is on the subject only if it has one of these. */
  Set<Op> essentials() {
    return switch (this) {
      case MICROTASKS -> EnumSet.of(Op.NEXT_TICK);
      case TIMERS -> EnumSet.of(Op.TIMEOUT);
      case PHASES -> EnumSet.of(Op.IO, Op.PENDING, Op.CLOSE);
      case AWAIT -> EnumSet.of(Op.AWAIT);
      case PROMISES -> EnumSet.of(Op.CATCH, Op.FINALLY, Op.ALL, Op.ALL_SETTLED, Op.ANY, Op.RACE);
    };
  }
}
