// Breaks abort: the message reads the first letter of the class name of the reason, and an anonymous class has none. Input: sleep(100, signal), aborted at 10 ms with new RuntimeException("stop") {}; the listener throws and the promise never rejects.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<Void> woken = Promise.withResolvers();
    Timer timer = setTimeout(() -> woken.resolve(null), ms);
    Runnable onAbort = () -> {
      clearTimeout(timer);
      String kind = signal.reason().getClass().getSimpleName();
      String article = "AEIOU".indexOf(kind.charAt(0)) >= 0 ? "an " : "a ";
      woken.reject(new RuntimeException("Cut short by " + article + kind, signal.reason()));
    };
    signal.addEventListener(onAbort);
    return woken.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
