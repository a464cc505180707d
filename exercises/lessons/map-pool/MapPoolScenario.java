package sixphase.scenarios.mappool;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.Promise;
import sixphase.kit.Job;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.kit.Unclaimed;
import sixphase.kit.Vocabulary;

/** One call of {@code mapPool} whose mapper multiplies by ten. Item n is the lane "task n". */
public record MapPoolScenario(int limit, List<Item> items) implements Scenario<MapPoolContract> {
  /** An input, and how the mapper's work on it goes. A null maps to null. */
  public record Item(@Nullable Integer value, Job job) {
    public @Nullable Integer result() {
      return value == null ? null : value * 10;
    }
  }

  @Override
  public void play(Supplier<MapPoolContract> subject, Stage stage) {
    List<Object> values =
        stage.list(IntStream.range(0, items.size()).mapToObj(i -> inputOf(i, stage)));
    Unclaimed<Object> unstarted = new Unclaimed<>(values);
    stage.call(
        "mapPool",
        values + ", limit " + limit,
        () -> subject.get().mapPool(values, limit, value -> map(unstarted.claim(value), stage)));
  }

  @Override
  public long horizon() {
    return 100 + items.stream().mapToLong(item -> item.job().duration() + 2).sum();
  }

  private Promise<Object> map(int index, Stage stage) {
    if (index == Unclaimed.NONE) {
      return stage.task("task too many", Vocabulary.succeedsAfter(1), null);
    }
    Item item = items.get(index);
    Object result = item.value() == null ? null : stage.value("" + item.result(), index);
    return stage.task("task " + index, item.job(), result);
  }

  private @Nullable Object inputOf(int index, Stage stage) {
    Integer number = items.get(index).value();
    return number == null ? null : stage.input(number.toString(), index);
  }
}
