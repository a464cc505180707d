// Breaks clean: pollWithDeadline clears its timer only when a value comes. Input: pollWithDeadline whose first check rejects at 5 ms; the promise rejects, and the timer stays until 30,000 ms.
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
        Promise.<Optional<T>>attempt(() -> check.apply(signal)).thenAccept(answer -> {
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
    poll.ask();
    return result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    AbortController deadline = new AbortController();
    Timer timer = setTimeout(() -> deadline.abort(new TimeoutError()), 30_000);
    return async(() -> {
      T value = await(pollUntil(check, intervalMs, AbortSignal.any(signal, deadline.signal())));
      clearTimeout(timer);
      return value;
    });
  }
}
