// Breaks failure: only the first check is inside the try, and later ones run bare in a timer. Input: check 0 says "not yet" and check 1 throws; the error is uncaught and the promise does not reject.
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
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<T> result = Promise.withResolvers();
    class Poll {
      Timer pause;

      void ask() {
        check.apply(signal).thenAccept(answer -> {
          if (answer.isPresent()) {
            result.resolve(answer.get());
          } else if (!signal.aborted()) {
            pause = setTimeout(this::ask, intervalMs);
          }
        }, result::reject);
      }
    }
    Poll poll = new Poll();
    Runnable onAbort = () -> {
      clearTimeout(poll.pause);
      result.reject(signal.reason());
    };
    signal.addEventListener(onAbort);
    try {
      poll.ask();
    } catch (RuntimeException error) {
      result.reject(error);
    }
    return result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    AbortSignal limited = AbortSignal.any(signal, AbortSignal.timeout(30_000));
    return pollUntil(check, intervalMs, limited);
  }
}
