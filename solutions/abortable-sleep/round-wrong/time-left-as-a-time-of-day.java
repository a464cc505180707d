// Breaks abort: the error shows the time left as a LocalTime, which throws for a day or more. Input: sleep(172_800_000, signal), aborted at 10 ms; the listener throws a DateTimeException and the promise never rejects.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import java.time.LocalTime;
import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<Void> woken = Promise.withResolvers();
    Timer timer = setTimeout(() -> woken.resolve(null), ms);
    long due = now() + ms;
    Runnable onAbort = () -> {
      clearTimeout(timer);
      LocalTime left = LocalTime.ofSecondOfDay(Math.max(0, due - now()) / 1000);
      woken.reject(new RuntimeException("Aborted with " + left + " to go", signal.reason()));
    };
    signal.addEventListener(onAbort);
    return woken.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
