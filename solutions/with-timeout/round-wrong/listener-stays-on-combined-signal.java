// Breaks clean: the listener on the combined signal is never removed. Input: work that succeeds after 10 ms with a limit of 200; after the value the combined signal is not aborted and still has the listener.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.function.Function;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    AbortSignal either = AbortSignal.any(signal, AbortSignal.timeout(ms));
    return new Promise<>((resolve, reject) -> {
      either.addEventListener(() -> reject.accept(either.reason()));
      work.apply(either).thenAccept(resolve, reject);
    });
  }
}
