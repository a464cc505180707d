// Breaks abort: the pause is a plain sleep, so an abort is seen only after it. Input: interval 100, a check that says "not yet" at 30 ms, abort at 50 ms; the promise rejects at 130 ms instead of 50.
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
        Deferred<Optional<T>> d = Promise.withResolvers();
        Runnable listener = () -> d.reject(signal.reason());
        signal.addEventListener(listener);
        Promise.<Optional<T>>attempt(() -> check.apply(signal)).thenAccept(d::resolve, d::reject);
        Optional<T> answer;
        try {
          answer = await(d.promise());
        } finally {
          signal.removeEventListener(listener);
        }
        if (answer.isPresent()) return answer.get();
        await(sleep(intervalMs));
      }
    });
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return pollUntil(check, intervalMs, AbortSignal.any(signal, AbortSignal.timeout(DEADLINE_MS)));
  }
}
