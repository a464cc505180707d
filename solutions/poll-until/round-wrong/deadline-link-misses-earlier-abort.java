// Breaks both-forms: pollWithDeadline links the signal to its own controller by a listener alone, which an earlier abort never runs. Input: pollWithDeadline with an aborted signal and a check that gives a value after 10 ms; the check starts and the promise fulfils.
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
      while (true) {
        signal.throwIfAborted();
        Optional<T> answer = await(ask(check, signal));
        if (answer.isPresent()) {
          return answer.get();
        }
        await(sleep(intervalMs, signal));
      }
    });
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    AbortController own = new AbortController();
    Runnable forward = () -> own.abort(signal.reason());
    signal.addEventListener(forward);
    Timer timer = setTimeout(() -> own.abort(new TimeoutError()), DEADLINE_MS);
    return pollUntil(check, intervalMs, own.signal()).finallyRun(() -> {
      clearTimeout(timer);
      signal.removeEventListener(forward);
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
