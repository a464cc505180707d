// Breaks clean-abort: a long sleep wakes a little early to correct for drift, and the timer for the rest is not kept. Input: sleep(120000, s), with s aborted at 119980 ms; it rejects then, but a timer keeps the loop alive until 120000 ms.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.abortablesleep.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class AbortableSleep implements AbortableSleepContract {
  private static final int LONG_MS = 60_000;
  private static final int MARGIN_MS = 50;

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<Void> result = Promise.withResolvers();
    Runnable wake = () -> result.resolve(null);
    long due = now() + ms;
    // Long timers drift, so aim short and then look at the clock.
    Timer timer = ms <= LONG_MS
        ? setTimeout(wake, ms)
        : setTimeout(() -> setTimeout(wake, due - now()), ms - MARGIN_MS);
    Runnable onAbort = () -> result.reject(signal.reason());
    signal.addEventListener(onAbort);
    return result.promise().finallyRun(() -> {
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
    });
  }
}
