package course.abortablesleep;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.abortablesleep.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    return async(() -> {
      if (!signal.aborted()) {
        Deferred<Void> wake = Promise.withResolvers();
        Runnable ring = () -> wake.resolve(null);
        Timer timer = setInterval(ring, ms);
        signal.addEventListener(ring);
        await(wake.promise());
        clearInterval(timer);
        signal.removeEventListener(ring);
      }
      for (int hop = 0; hop < 2; hop++) await(Promise.resolve());
      if (signal.aborted()) throw new IllegalStateException(new AbortError(signal.reason()));
    });
  }
}
