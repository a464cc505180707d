// Breaks clean: a long deadline warns a second early and then arms a last timer, which only the end of the work clears. Input: ms 60000, work that never ends, and an abort at 59500 ms; the promise rejects then, but a timer runs until 60000 ms.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.withtimeout.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class WithTimeout implements WithTimeoutContract {
  private static final int LONG_MS = 10_000;
  private static final int WARNING_MS = 1_000;

  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<T> result = Promise.withResolvers();
    AbortController clock = new AbortController();
    AbortSignal stop = AbortSignal.any(signal, clock.signal());
    Runnable expire = () -> clock.abort(new TimeoutError());
    AtomicReference<Timer> lastSecond = new AtomicReference<>();
    Runnable warn = () -> {
      log("the work is about to time out");
      lastSecond.set(setTimeout(expire, WARNING_MS));
    };
    Timer timer = ms <= LONG_MS ? setTimeout(expire, ms) : setTimeout(warn, ms - WARNING_MS);
    Runnable onStop = () -> result.reject(stop.reason());
    stop.addEventListener(onStop);
    Promise.<T>attempt(() -> work.apply(stop))
        .thenAccept(result::resolve, result::reject)
        .thenRun(() -> clearTimeout(lastSecond.get()));
    return result.promise().finallyRun(() -> {
      clearTimeout(timer);
      stop.removeEventListener(onStop);
    });
  }
}
