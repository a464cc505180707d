package course.abortablesleep;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.abortablesleep.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    Deferred<Void> result = Promise.withResolvers();
    AbortSignal derived = AbortSignal.any(List.of(signal, signal));
    long due = now() + ms;
    var nap = new Runnable() {
      Timer timer;

      /** Sleeps for half of what is left, rounded up. */
      void step() {
        long left = due - now();
        if (left <= 0 || derived.aborted()) run();
        else timer = setTimeout(this::step, left <= 8 ? left : (left + 1) / 2);
      }

      @Override
      public void run() {
        clearTimeout(timer);
        derived.removeEventListener(this);
        nextTick(() -> {
          if (derived.aborted()) result.reject(derived.reason());
          else result.resolve(null);
        });
      }
    };
    derived.addEventListener(nap);
    nap.step();
    return result.promise();
  }
}
