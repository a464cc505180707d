package course.polluntil;

import static sixphase.js.Globals.sleep;

import course.util.Abortable;
import java.util.Optional;
import java.util.function.Function;
import sixphase.contracts.NotStarted;
import sixphase.contracts.polluntil.PollUntilContract;
import sixphase.js.AbortSignal;
import sixphase.js.Promise;

public class PollUntil implements PollUntilContract {
  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    return Abortable.race(Promise.<Optional<T>>attempt(() -> check.apply(signal)), signal)
        .thenCompose(
            status ->
                status.isPresent()
                    ? Promise.resolve(status.get())
                    : sleep(intervalMs, signal)
                        .thenCompose(woken -> pollUntil(check, intervalMs, signal)));
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    throw new NotStarted();
  }
}
