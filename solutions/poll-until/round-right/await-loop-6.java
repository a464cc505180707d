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
        Deferred<Optional<T>> round = Promise.withResolvers();
        Runnable onAbort = () -> round.reject(signal.reason());
        signal.addEventListener(onAbort);
        try {
          Promise.<Optional<T>>attempt(() -> check.apply(signal))
              .thenAccept(round::resolve, round::reject);
          Optional<T> answer = await(round.promise());
          if (answer.isPresent()) return answer.get();
        } finally {
          signal.removeEventListener(onAbort);
        }
        await(sleep(intervalMs, signal));
      }
    });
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
