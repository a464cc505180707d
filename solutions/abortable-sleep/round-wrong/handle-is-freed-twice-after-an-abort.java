// Breaks shared: an aborted sleep frees its timer handle twice, so two later sleeps share it. Input: a sleep is aborted at 1 ms; at 10 ms sleeps of 5 and 50 ms start on a new signal. The short one clears the timer of the long one, which never ends.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import java.util.*;
import sixphase.contracts.abortablesleep.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class AbortableSleep implements AbortableSleepContract {
  private static final class Handle {
    Timer timer;
  }

  private final Deque<Handle> spare = new ArrayDeque<>();

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Handle handle = spare.isEmpty() ? new Handle() : spare.pop();
    Deferred<Void> result = Promise.withResolvers();
    handle.timer = setTimeout(() -> result.resolve(null), ms);
    Runnable listener = () -> {
      release(handle);
      result.reject(signal.reason());
    };
    signal.addEventListener(listener);
    return result.promise().finallyRun(() -> {
      signal.removeEventListener(listener);
      release(handle);
    });
  }

  private void release(Handle handle) {
    clearTimeout(handle.timer);
    spare.push(handle);
  }
}
