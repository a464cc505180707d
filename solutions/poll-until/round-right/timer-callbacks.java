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
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<T> result = Promise.withResolvers();
    class Poll {
      Timer pause;

      void ask() {
        Promise.<Optional<T>>attempt(() -> check.apply(signal)).thenAccept(answer -> {
          if (signal.aborted()) return;
          if (answer.isPresent()) result.resolve(answer.get());
          else pause = setTimeout(this::ask, intervalMs);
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
    return pollUntil(check, intervalMs, either).finallyRun(() -> clearTimeout(timer));
  }
}
