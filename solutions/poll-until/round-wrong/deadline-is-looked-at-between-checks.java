// Breaks deadline: the deadline is a look at the clock before each check, plus a time limit on that check, so a pause can run past it. Input: pollWithDeadline with interval 7,000 and checks that say "not yet" at once; it rejects at 35,000 ms.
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
    long end = now() + 30_000;
    return pollUntil(outer -> {
      long left = end - now();
      if (left <= 0) {
        throw new TimeoutError();
      }
      AbortSignal limited = AbortSignal.any(outer, AbortSignal.timeout(left));
      Deferred<Optional<T>> answer = Promise.withResolvers();
      Runnable giveUp = () -> answer.reject(limited.reason());
      limited.addEventListener(giveUp);
      Promise.<Optional<T>>attempt(() -> check.apply(limited))
          .thenAccept(answer::resolve, answer::reject);
      return answer.promise().finallyRun(() -> limited.removeEventListener(giveUp));
    }, intervalMs, signal);
  }
}
