// Breaks clean-wake: the abort listener is never removed. Input: sleep(100) with no abort; after 100 ms the signal still has one listener.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    return new Promise<>((resolve, reject) -> {
      signal.throwIfAborted();
      Timer timer = setTimeout(() -> resolve.accept(null), ms);
      signal.addEventListener(() -> {
        clearTimeout(timer);
        reject.accept(signal.reason());
      });
    });
  }
}
