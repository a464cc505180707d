package sixphase.scenarios.abortablepool;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sixphase.contracts.abortablepool.AbortablePoolContract;
import sixphase.js.AbortSignal;
import sixphase.js.Promise;
import sixphase.kit.Abort;
import sixphase.kit.Job;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.kit.Unclaimed;
import sixphase.kit.Vocabulary;

/** One pool over the items 0, 1, 2 and so on. Item n is the lane "task n", and maps to 10 n. */
public record AbortablePoolScenario(int limit, List<Job> jobs, Abort abort)
    implements Scenario<AbortablePoolContract> {
  @Override
  public void play(Supplier<AbortablePoolContract> subject, Stage stage) {
    AbortSignal signal = stage.signal(abort);
    List<Object> items =
        stage.list(IntStream.range(0, jobs.size()).mapToObj(n -> stage.nonNullValue("" + n)));
    Unclaimed<Object> unstarted = new Unclaimed<>(items);
    BiFunction<Object, AbortSignal, Promise<Object>> mapper =
        (item, given) -> {
          int n = unstarted.claim(item);
          return n == Unclaimed.NONE
              ? stage.task("task too many", Vocabulary.succeedsAfter(1), null)
              : stage.task("task " + n, jobs.get(n), stage.nonNullValue("" + 10 * n), given);
        };
    stage.call(
        "mapPool",
        items + ", limit " + limit,
        () -> subject.get().mapPool(items, limit, mapper, signal));
  }

  @Override
  public long horizon() {
    return 100L + abort.ms() + jobs.stream().mapToLong(job -> job.duration() + 2).sum();
  }
}
