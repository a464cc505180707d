package course.polluntil;

import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;
import static sixphase.js.Globals.sleep;

import course.util.Abortable;
import java.util.Optional;
import java.util.function.Function;
import sixphase.contracts.polluntil.PollUntilContract;
import sixphase.js.AbortSignal;
import sixphase.js.Promise;

public class PollUntil implements PollUntilContract {
  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return async(
        () -> {
          for (; ; ) {
            signal.throwIfAborted();
            Optional<T> status = await(Abortable.race(check.apply(signal), signal));
            if (status.isPresent()) {
              return status.get();
            }
            await(sleep(intervalMs, signal));
          }
        });
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    AbortSignal either = AbortSignal.any(signal, AbortSignal.timeout(DEADLINE_MS));
    return pollUntil(check, intervalMs, either);
  }
}
