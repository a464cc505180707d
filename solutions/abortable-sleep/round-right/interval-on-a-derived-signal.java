package course.abortablesleep;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import sixphase.contracts.abortablesleep.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class AbortableSleep implements AbortableSleepContract {
  private static final class Interrupted extends RuntimeException {
    Interrupted(RuntimeException reason) {
      super(null, new AbortError(reason), false, false);
    }
  }

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    Deferred<Void> result = Promise.withResolvers();
    AbortController woken = new AbortController();
    // Either ending aborts this signal, which drops its listener.
    AbortSignal over = AbortSignal.any(signal, woken.signal());
    Timer timer = setInterval(woken::abort, ms);
    Runnable finish = () -> {
      clearInterval(timer);
      nextTick(() -> queueMicrotask(() -> {
        if (signal.aborted()) {
          result.reject(new Interrupted(signal.reason()));
        } else {
          result.resolve(null);
        }
      }));
    };
    if (over.aborted()) {
      finish.run();
    } else {
      over.addEventListener(finish);
    }
    return result.promise();
  }
}
