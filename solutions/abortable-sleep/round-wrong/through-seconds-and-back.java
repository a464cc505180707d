// Breaks on-time: the length goes through seconds as a double, and for some lengths comes back a hair short and is cut down. Input: sleep(1001, signal) with no abort; it fulfils after 1000 ms.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    return sleepSeconds(ms / 1000.0, signal);
  }

  private Promise<Void> sleepSeconds(double seconds, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<Void> woken = Promise.withResolvers();
    Timer timer = setTimeout(() -> woken.resolve(null), (long) (seconds * 1000));
    Runnable onAbort = () -> {
      clearTimeout(timer);
      woken.reject(signal.reason());
    };
    signal.addEventListener(onAbort);
    return woken.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
