// Each check has a controller of its own, which is aborted only if the check is in flight.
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
        if (signal.aborted()) {
          throw new AbortError(new AbortError(signal.reason()));
        }
        AbortController own = new AbortController();
        Deferred<Optional<T>> answer = Promise.withResolvers();
        Runnable onAbort = () -> {
          answer.reject(new AbortError(signal.reason()));
          own.abort();
        };
        signal.addEventListener(onAbort);
        Optional<T> found;
        try {
          check.apply(own.signal()).thenAccept(answer::resolve, answer::reject);
          found = await(answer.promise());
        } finally {
          signal.removeEventListener(onAbort);
        }
        if (found.isPresent()) {
          return found.orElseThrow();
        }
        await(sleep(intervalMs, signal));
      }
    });
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return async(() -> {
      AbortController deadline = new AbortController();
      Timer timer = setTimeout(() -> deadline.abort(new TimeoutError("gave up")), 30_000);
      try {
        return await(pollUntil(check, intervalMs, AbortSignal.any(deadline.signal(), signal)));
      } finally {
        clearTimeout(timer);
      }
    });
  }
}
