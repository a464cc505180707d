// Breaks interval: no further check is made if one as slow as the last would end after the deadline. Input: pollWithDeadline with interval 100, where check 0 says "not yet" after 16_000 ms and check 1 would give a value after 10 ms; check 1 never starts and the poll times out.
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

  private <T> Promise<T> poll(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal, long end) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<T> result = Promise.withResolvers();
    class Poll {
      Timer pause;

      void ask() {
        long began = now();
        Promise.<Optional<T>>attempt(() -> check.apply(signal)).thenAccept(answer -> {
          if (signal.aborted()) return;
          if (answer.isPresent()) result.resolve(answer.get());
          // A check that cannot end in time only loads the server.
          else if (now() + intervalMs + (now() - began) <= end) pause = setTimeout(this::ask, intervalMs);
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
    AbortController deadline = new AbortController();
    Timer timer = setTimeout(() -> deadline.abort(new TimeoutError()), DEADLINE_MS);
    AbortSignal either = AbortSignal.any(signal, deadline.signal());
    return poll(check, intervalMs, either, now() + DEADLINE_MS)
        .finallyRun(() -> clearTimeout(timer));
  }
}
