package sixphase.scenarios.chunkedgroupby;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sixphase.contracts.chunkedgroupby.ChunkedGroupByContract;
import sixphase.kit.Opaque;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.loop.BrowserLoop;
import sixphase.loop.EventLoop;
import sixphase.loop.Limits;
import sixphase.loop.VirtualHost;
import sixphase.sim.Simulate;

/**
 * One call of {@code groupBy} in a browser. The items are the rows' numbers: 0, 1, 2 and so on.
 *
 * @param calledAt what the clock shows at the call
 * @param animated whether the page has a spinner, and so wants every frame
 */
public record ChunkedGroupByScenario(int budgetMs, List<Row> rows, int calledAt, boolean animated)
    implements Scenario<ChunkedGroupByContract> {
  /** The fault of a slice that goes on although its budget is spent. */
  public static final String LONG_SLICE = "long slice";

  /** The fault of a slice that yields with more than half of its budget left. */
  public static final String SHORT_SLICE = "short slice";

  /** The fault of a row whose key is asked for twice, or out of turn. */
  public static final String OUT_OF_TURN = "out of turn";

  /** The fault of a frame that had to wait for more than one slice's time. */
  public static final String LATE_FRAME = "late frame";

  static final int FRAME_MS = 16;

  /** A row's key, and how long {@code keyOf} blocks for it. With no key, {@code keyOf} throws. */
  public record Row(@Nullable String key, int ms) {}

  /** A call that is made as soon as the page opens. */
  public ChunkedGroupByScenario(int budgetMs, List<Row> rows) {
    this(budgetMs, rows, 0);
  }

  /** A call on a page with a spinner. */
  public ChunkedGroupByScenario(int budgetMs, List<Row> rows, int calledAt) {
    this(budgetMs, rows, calledAt, true);
  }

  @Override
  public void play(Supplier<ChunkedGroupByContract> subject, Stage stage) {
    List<Object> items =
        stage.list(IntStream.range(0, rows.size()).mapToObj(n -> stage.value("" + n, n)));
    SlowKeys keys = new SlowKeys(this, items, stage);
    Simulate.busy(calledAt);
    stage.call(
        "groupBy",
        rows.size() + " rows, budget " + budgetMs + " ms",
        () -> subject.get().groupBy(items, keys::keyOf, budgetMs),
        groups -> groups == null ? "null" : inWords(groups, stage));
  }

  /** Long enough for the slowest way to yield, so that slowness breaks only its own rule. */
  @Override
  public long horizon() {
    return 100 + calledAt + rows.stream().mapToLong(row -> row.ms() + 60).sum();
  }

  @Override
  public EventLoop newLoop(VirtualHost host, Limits limits) {
    return new BrowserLoop(host, limits).withFrameInterval(FRAME_MS);
  }

  /** Any kind of map will do, so tests see its keys in alphabetical order. */
  private static String inWords(Map<Object, List<Object>> groups, Stage stage) {
    return groups.entrySet().stream()
        .sorted(Comparator.comparing(group -> Opaque.textOf(group.getKey())))
        .map(
            group ->
                keyInWords(group.getKey(), groups, stage) + "=" + Opaque.textOf(group.getValue()))
        .collect(Collectors.joining(", ", "{", "}"));
  }

  private static String keyInWords(Object key, Map<Object, List<Object>> groups, Stage stage) {
    String text = Opaque.textOf(key);
    return groups.containsKey(stage.key(text)) ? text : text + " (an equal key does not find it)";
  }
}
