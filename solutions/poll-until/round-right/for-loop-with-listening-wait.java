package course.polluntil;

import static sixphase.js.Globals.*;

import java.util.Optional;
import java.util.function.Function;
import sixphase.contracts.polluntil.PollUntilContract;
import sixphase.js.*;

public class PollUntil implements PollUntilContract {
  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return async(() -> {
      Optional<T> answer;
      for (answer = ask(check, signal); answer.isEmpty(); answer = ask(check, signal)) {
        await(sleep(intervalMs, signal));
      }
      return answer.orElseThrow();
    });
  }

  /** Makes one check and waits for its answer or the abort. Call it from an async body. */
  private static <V> V ask(Function<AbortSignal, Promise<V>> check, AbortSignal signal) {
    signal.throwIfAborted();
    Deferred<Void> wake = Promise.withResolvers();
    Runnable ring = () -> wake.resolve(null);
    signal.addEventListener(ring);
    try {
      Promise<V> reply = check.apply(signal);
      reply.thenAccept(value -> ring.run(), error -> ring.run());
      await(wake.promise());
      signal.throwIfAborted();
      return await(reply);
    } finally {
      signal.removeEventListener(ring);
    }
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return pollUntil(check, intervalMs, AbortSignal.any(signal, AbortSignal.timeout(DEADLINE_MS)));
  }
}
