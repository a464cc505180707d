package sixphase.scenarios.offload;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import sixphase.contracts.offload.OffloadContract;
import sixphase.kit.HouseRules.Twist;
import sixphase.kit.HouseRules.Values;
import sixphase.kit.Millis;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;

/**
 * Visits to one server. Visit n is the lane "page n", and its HTML is {@code <page n>}. Compiling
 * takes {@link #COMPILE_MS}, and rendering a millisecond a row.
 *
 * @param closeAt when the renderer is closed
 * @param retries whether the first rejection is followed at once by a heavy page, the lane "retry"
 */
public record OffloadScenario(int maxRows, List<Visit> visits, @Millis int closeAt, boolean retries)
    implements Scenario<OffloadContract> {
  public static final int COMPILE_MS = 2;

  /** The measure of how long after its visit a small page was ready. */
  public static final String SMALL_LATENCY = "ms until a small page was ready";

  /** The lane of a heavy page that comes at any moment. */
  public static final String EXTRA = "extra page";

  /** The lane of a page with no rows that comes from inside other work. */
  public static final String SMALL_EXTRA = "small extra page";

  /** A server that is closed long after its last visit. */
  public OffloadScenario(int maxRows, List<Visit> visits) {
    this(maxRows, visits, 1_000, false);
  }

  /**
   * A request for a page.
   *
   * @param dataMs how long a worker waits for this page's data, while it is free for other pages
   */
  public record Visit(@Millis int at, int rows, @Millis int dataMs, Fate fate) {
    public Visit(int at, int rows) {
      this(at, rows, 0, Fate.RENDERS);
    }
  }

  /** What comes of rendering a page. */
  public enum Fate {
    RENDERS,
    FAILS,
    /** The worker dies with ERROR and then EXIT. */
    CRASHES_THE_WORKER,
    /** The worker stops listening, and dies with EXIT alone. */
    ENDS_THE_WORKER
  }

  public boolean isSmall(Visit visit) {
    return visit.rows() <= maxRows;
  }

  public static String html(String lane) {
    return "<" + lane + ">";
  }

  /** The HTML in a run with twists. */
  public static String html(String lane, Predicate<Twist> has) {
    if (has.test(Values.EMPTY_TEXT)) {
      return "";
    }
    return has.test(Values.ODD_TEXT) ? " " + html(lane) + " %20 {0 $9 \\ &amp;\n" : html(lane);
  }

  @Override
  public void play(Supplier<OffloadContract> subject, Stage stage) {
    stage.call(
        "server",
        "small up to " + maxRows + " rows",
        () -> new SimulatedServer(this, stage).run(subject.get()));
  }

  @Override
  public long horizon() {
    return 10_000L + closeAt + visits.stream().mapToLong(visit -> visit.at() + visit.rows()).sum();
  }
}
