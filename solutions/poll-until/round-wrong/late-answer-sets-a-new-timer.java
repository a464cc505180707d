// Breaks clean: a "not yet" that comes after the abort still sets the timer for a pause. Input: interval 100, a check that ignores its signal and says "not yet" at 150 ms, abort at 50 ms; a new timer runs until 250 ms.
package course.polluntil;

import static sixphase.js.Globals.*;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import sixphase.contracts.polluntil.PollUntilContract;
import sixphase.js.*;

public class PollUntil implements PollUntilContract {
  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<T> result = Promise.withResolvers();
    AtomicReference<Timer> pause = new AtomicReference<>();
    Runnable onAbort = () -> {
      clearTimeout(pause.get());
      result.reject(signal.reason());
    };
    signal.addEventListener(onAbort);
    new Runnable() {
      @Override
      public void run() {
        if (signal.aborted()) return;
        Promise.<Optional<T>>attempt(() -> check.apply(signal)).thenAccept(
            answer -> answer.ifPresentOrElse(
                result::resolve, () -> pause.set(setTimeout(this, intervalMs))),
            result::reject);
      }
    }.run();
    return result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return pollUntil(check, intervalMs, AbortSignal.any(signal, AbortSignal.timeout(DEADLINE_MS)));
  }
}
