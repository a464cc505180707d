package course.abortablesleep;

import static sixphase.js.Globals.*;

import java.util.Optional;
import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  /** Serves as the timer's callback and as the abort listener. */
  private static final class Nap implements Runnable {
    private final Deferred<Void> over = Promise.withResolvers();
    private final AbortSignal signal;
    private Timer timer;

    Nap(AbortSignal signal) {
      this.signal = signal;
    }

    @Override
    public void run() {
      clearTimeout(timer);
      signal.removeEventListener(this);
      Optional.ofNullable(signal.reason()).ifPresentOrElse(over::reject, () -> over.resolve(null));
    }
  }

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    System.out.println("sleeping for " + ms + " ms");
    Nap nap = new Nap(signal);
    nap.timer = setTimeout(nap, ms);
    signal.addEventListener(nap);
    if (signal.aborted()) {
      nap.run();
    }
    return nap.over.promise();
  }
}
