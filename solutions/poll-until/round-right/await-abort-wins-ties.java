// A listener for each check. The signal is read again after each answer, so an abort wins a tie.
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
      for (long round = 0; ; round++) {
        if (signal.aborted()) {
          throw new AbortError(new AbortError(signal.reason()));
        }
        Deferred<Optional<T>> answer = Promise.withResolvers();
        Runnable wake = () -> answer.resolve(Optional.empty());
        signal.addEventListener(wake);
        Optional<T> found;
        try {
          check.apply(signal).thenAccept(answer::resolve, answer::reject);
          found = await(answer.promise());
        } finally {
          signal.removeEventListener(wake);
        }
        System.out.println("round " + round + ": " + found);
        if (found.isPresent() && !signal.aborted()) {
          return found.orElseThrow();
        }
        await(sleep(intervalMs, signal));
      }
    });
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return pollUntil(check, intervalMs, AbortSignal.any(signal, AbortSignal.timeout(DEADLINE_MS)));
  }
}
