// Breaks shared: the timer is in a field, so an abort clears the timer of the newest sleep. Input: sleeps of 100 and 200 ms with a signal each, and the first is aborted at 10 ms; the second never fulfils.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  private Timer timer;

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    return new Promise<>((resolve, reject) -> {
      Runnable onAbort = () -> {
        clearTimeout(timer);
        reject.accept(signal.reason());
      };
      signal.addEventListener(onAbort);
      timer = setTimeout(() -> {
        signal.removeEventListener(onAbort);
        resolve.accept(null);
      }, ms);
    });
  }
}
