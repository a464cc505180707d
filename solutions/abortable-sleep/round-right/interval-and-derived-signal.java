// An interval that fires once, and a listener on a derived signal. The outcome follows on a tick.
package course.abortablesleep;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.Optional;
import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    AbortSignal derived = AbortSignal.any(signal);
    Deferred<Void> result = Promise.withResolvers();
    class Nap implements Runnable {
      Timer timer;

      @Override
      public void run() {
        clearInterval(timer);
        derived.removeEventListener(this);
        Optional<RuntimeException> reason = Optional.ofNullable(derived.reason());
        nextTick(() -> reason.ifPresentOrElse(result::reject, () -> result.resolve(null)));
      }
    }
    Nap nap = new Nap();
    if (derived.aborted()) {
      nap.run();
    } else {
      derived.addEventListener(nap);
      nap.timer = setInterval(nap, ms);
    }
    return result.promise();
  }
}
