// Breaks deadline: it gives up as soon as the next check would start after the deadline. Input: pollWithDeadline with interval 20,000 ms and checks that say "not yet" after 10 ms; it rejects at 20,020 ms, not at 30,000.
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
    return poll(check, intervalMs, signal, Long.MAX_VALUE);
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    AbortSignal limited = AbortSignal.any(signal, AbortSignal.timeout(DEADLINE_MS));
    return poll(check, intervalMs, limited, now() + DEADLINE_MS);
  }

  private static <T> Promise<T> poll(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal, long end) {
    return async(() -> {
      while (true) {
        signal.throwIfAborted();
        Optional<T> answer = await(ask(check, signal));
        if (answer.isPresent()) {
          return answer.get();
        }
        if (now() + intervalMs > end) {
          throw new TimeoutError();
        }
        await(sleep(intervalMs, signal));
      }
    });
  }

  /** Runs one check, and stops waiting for it at an abort. */
  private static <V> Promise<V> ask(Function<AbortSignal, Promise<V>> check, AbortSignal signal) {
    Deferred<V> answer = Promise.withResolvers();
    Runnable onAbort = () -> answer.reject(signal.reason());
    signal.addEventListener(onAbort);
    Promise.<V>attempt(() -> check.apply(signal)).thenAccept(answer::resolve, answer::reject);
    return answer.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
