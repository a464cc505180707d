package course.failover;

import static sixphase.js.Globals.*;

import java.util.List;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  private enum Status { IN_FLIGHT, FAILED, SUCCEEDED }

  private static final class Attempt {
    final AbortController controller = new AbortController();
    Status status = Status.IN_FLIGHT;
    RuntimeException error;
  }

  private record Contest<T>(List<Attempt> attempts, Deferred<T> result) {
    void won(Attempt winner, T value) {
      winner.status = Status.SUCCEEDED;
      result.resolve(value);
      attempts.stream()
          .filter(attempt -> attempt.status == Status.IN_FLIGHT)
          .forEach(attempt -> attempt.controller.abort());
    }

    void lost(Attempt loser, RuntimeException error) {
      loser.status = Status.FAILED;
      loser.error = error;
      giveUpIfNoneLeft();
    }

    void giveUpIfNoneLeft() {
      if (attempts.stream().allMatch(attempt -> attempt.status == Status.FAILED)) {
        result.reject(new AggregateError(attempts.stream().map(a -> a.error).toList()));
      }
    }
  }

  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    List<Attempt> attempts = mirrors.stream().map(mirror -> new Attempt()).toList();
    Contest<T> contest = new Contest<>(attempts, Promise.<T>withResolvers());
    contest.giveUpIfNoneLeft();
    for (int i = 0; i < attempts.size(); i++) {
      Attempt attempt = attempts.get(i);
      try {
        fetch.apply(mirrors.get(i), attempt.controller.signal())
            .thenAccept(value -> contest.won(attempt, value), e -> contest.lost(attempt, e));
      } catch (RuntimeException thrown) {
        contest.lost(attempt, thrown);
      }
    }
    return contest.result().promise();
  }
}
