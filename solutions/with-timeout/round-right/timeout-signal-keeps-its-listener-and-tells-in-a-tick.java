// Listens to the timeout signal and the caller's apart. It settles first, and tells the work a tick later.
package course.withtimeout;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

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
    AbortController own = new AbortController();
    var call = new Runnable() {
      boolean over;

      void end(Runnable settle) {
        if (!over) {
          over = true;
          signal.removeEventListener(this);
          settle.run();
        }
      }

      void stop(RuntimeException why) {
        end(() -> {
          log("stopping at " + now());
          result.reject(new AbortError(why));
          queueMicrotask(() -> nextTick(() -> own.abort(why)));
        });
      }

      @Override
      public void run() {
        stop(signal.reason());
      }
    };
    AbortSignal deadline = AbortSignal.timeout(ms);
    deadline.addEventListener(() -> call.stop(deadline.reason()));
    signal.addEventListener(call);
    Promise.<T>attempt(() -> work.apply(own.signal())).thenAccept(
        value -> call.end(() -> result.resolve(value)),
        error -> call.end(() -> result.reject(error)));
    return result.promise();
  }
}
