// One built-in sleep stands for both the deadline and the abort. The work is told after the promise rejects.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.function.Consumer;
import java.util.function.Function;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<T> result = Promise.withResolvers();
    AbortController forWork = new AbortController();
    AbortController forSleep = new AbortController();
    Consumer<RuntimeException> giveUp = reason -> {
      result.reject(reason);
      queueMicrotask(() -> forWork.abort(new IllegalStateException("no longer wanted")));
    };
    sleep(ms, AbortSignal.any(signal, forSleep.signal())).thenAccept(
        woken -> giveUp.accept(new TimeoutError()),
        cutShort -> {
          if (signal.aborted()) {
            giveUp.accept(new AbortError(signal.reason()));
          }
        });
    Consumer<Runnable> workEnded = settle -> {
      forSleep.abort();
      // After an abort, the handler of the sleep reports the reason.
      if (!signal.aborted()) {
        settle.run();
      }
    };
    Promise.<T>attempt(() -> work.apply(forWork.signal())).thenAccept(
        value -> workEnded.accept(() -> result.resolve(value)),
        error -> workEnded.accept(() -> result.reject(error)));
    return result.promise();
  }
}
