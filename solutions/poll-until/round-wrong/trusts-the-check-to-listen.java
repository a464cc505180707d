// Breaks abort: the wait for a check does not listen to the signal. Input: a check that ignores its signal and takes 150 ms, abort at 50 ms; the promise rejects at 150 ms instead of 50.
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
        Optional<T> answer;
        try {
          answer = await(check.apply(signal));
        } finally {
          signal.throwIfAborted();
        }
        if (answer.isPresent()) return answer.get();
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
