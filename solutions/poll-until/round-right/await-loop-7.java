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
    return async(
        () -> {
          while (true) {
            Optional<T> answer = ask(check, signal);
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
    AbortController deadline = new AbortController();
    Timer timer = setTimeout(() -> deadline.abort(new TimeoutError()), 30_000);
    return pollUntil(check, intervalMs, AbortSignal.any(signal, deadline.signal()))
        .finallyRun(() -> clearTimeout(timer));
  }

  /** One check, whose wait an abort cuts short. */
  private static <V> V ask(Function<AbortSignal, Promise<V>> check, AbortSignal signal) {
    signal.throwIfAborted();
    Deferred<V> answer = Promise.withResolvers();
    Runnable onAbort = () -> answer.reject(signal.reason());
    signal.addEventListener(onAbort);
    try {
      Promise.<V>attempt(() -> check.apply(signal)).thenAccept(answer::resolve, answer::reject);
      return await(answer.promise());
    } finally {
      signal.removeEventListener(onAbort);
    }
  }
}
