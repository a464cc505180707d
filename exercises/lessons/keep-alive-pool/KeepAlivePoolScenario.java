package sixphase.scenarios.keepalivepool;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import sixphase.contracts.keepalivepool.KeepAlivePoolContract;
import sixphase.kit.Abort;
import sixphase.kit.HouseRules.Inputs;
import sixphase.kit.HouseRules.Twist;
import sixphase.kit.HouseRules.Values;
import sixphase.kit.Millis;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.kit.Vocabulary;

/**
 * Callers of one pool. Caller n's wait is the lane "caller n", and its signal is "signal n". The
 * sockets are "socket 1" and up. In one millisecond, drops come first and the closing comes last.
 *
 * <p>It notes these faults: "shared", "not reused", "too many idle", "kept waiting", "queue
 * jumped", "dead socket" and "still open".
 */
public record KeepAlivePoolScenario(
    int maxSockets, int maxFreeSockets, List<Caller> callers, List<Drop> drops, @Millis int closeAt)
    implements Scenario<KeepAlivePoolContract> {

  /** A pool whose idle sockets last, and which is closed long after its last caller. */
  public KeepAlivePoolScenario(int maxSockets, int maxFreeSockets, List<Caller> callers) {
    this(maxSockets, maxFreeSockets, callers, List.of(), 500);
  }

  /** Asks for a socket at {@code at}, and uses it for {@code holdMs}. */
  public record Caller(@Millis int at, @Millis int holdMs, Then then, Abort abort) {
    public Caller(int at, int holdMs) {
      this(at, holdMs, Then.RELEASES, Vocabulary.neverAborted());
    }
  }

  /** What happens when a caller's time with its socket is over. */
  public enum Then {
    RELEASES,
    /** It destroys the socket, and releases it before the CLOSE event. */
    DESTROYS_AND_RELEASES,
    /** The socket fails, and is released a millisecond after its CLOSE event. */
    FAILS_AND_RELEASES,
    /** The socket fails, and is never released. */
    FAILS
  }

  /**
   * The server drops some idle sockets, or all: with a reset, which is an ERROR, or else politely.
   */
  public record Drop(@Millis int at, boolean withError, int sockets) {
    public Drop(int at, boolean withError) {
      this(at, withError, Integer.MAX_VALUE);
    }
  }

  /** The name of the reason that caller n's signal aborts with. */
  public static String reason(int caller) {
    return "signal " + caller + "'s reason";
  }

  /** The caller whose signal this one has. Where signals repeat, they are the last callers'. */
  public int signalOf(int caller, Predicate<Twist> has) {
    int last = callers.size() - 1;
    if (caller > last) {
      return caller;
    } else if (has.test(Values.SAME)) {
      return last;
    }
    return has.test(Inputs.BY_TURNS) ? last - (last - caller) % 2 : caller;
  }

  @Override
  public void play(Supplier<KeepAlivePoolContract> subject, Stage stage) {
    stage.call(
        "pool",
        "maxSockets " + maxSockets + ", maxFreeSockets " + maxFreeSockets,
        () -> new Callers(this, stage).run(subject.get()));
  }

  /** By then every caller is done. */
  int end() {
    int lastCall = callers.stream().mapToInt(Caller::at).max().orElse(0);
    return Math.max(closeAt, lastCall)
        + callers.stream().mapToInt(Caller::holdMs).max().orElse(0)
        + 3;
  }

  @Override
  public long horizon() {
    return end() + 100L;
  }
}
