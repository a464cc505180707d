package sixphase.scenarios.failover;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.AbortSignal;
import sixphase.js.Promise;
import sixphase.kit.Job;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.kit.Unclaimed;
import sixphase.kit.Vocabulary;

/** One download. Job n is the lane "mirror n", whose value is "the file from mirror n". */
public record FailoverScenario(List<Job> mirrors) implements Scenario<FailoverContract> {
  @Override
  public void play(Supplier<FailoverContract> subject, Stage stage) {
    List<Object> numbers =
        stage.list(IntStream.range(0, mirrors.size()).mapToObj(n -> stage.input("" + n, n)));
    Unclaimed<Object> unasked = new Unclaimed<>(numbers);
    BiFunction<Object, AbortSignal, Promise<Object>> fetch =
        (mirror, signal) -> {
          int n = unasked.claim(mirror);
          return n == Unclaimed.NONE
              ? stage.task("mirror too many", Vocabulary.failsAfter(1), null)
              : stage.task("mirror " + n, mirrors.get(n), stage.value(fileFrom(n), n), signal);
        };
    stage.call("failover", "mirrors " + numbers, () -> subject.get().failover(numbers, fetch));
  }

  /** What a mirror gives if it succeeds. */
  public static String fileFrom(int mirror) {
    return "the file from mirror " + mirror;
  }

  @Override
  public long horizon() {
    return 100 + mirrors.stream().mapToLong(job -> job.duration() + 2).sum();
  }
}
