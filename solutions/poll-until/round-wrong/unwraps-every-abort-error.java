// Breaks failure: the catch that takes the reason out of the AbortError of sleep also covers the check. Input: no abort, and a check that rejects at 10 ms with an AbortError of its own whose cause is E; the promise rejects with E, not with that error.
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
      try {
        while (true) {
          signal.throwIfAborted();
          Optional<T> answer = await(ask(check, signal));
          if (answer.isPresent()) {
            return answer.get();
          }
          await(sleep(intervalMs, signal));
        }
      } catch (AbortError error) {
        // sleep wraps the reason, so take it out again.
        if (error != signal.reason() && error.getCause() instanceof RuntimeException reason) {
          throw reason;
        }
        throw error;
      }
    });
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return pollUntil(check, intervalMs, AbortSignal.any(signal, AbortSignal.timeout(DEADLINE_MS)));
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
