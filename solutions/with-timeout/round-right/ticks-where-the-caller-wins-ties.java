package course.withtimeout;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.withtimeout.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    Deferred<T> result = Promise.withResolvers();
    AbortController mine = new AbortController();
    var call = new Runnable() {
      Timer timer;
      boolean decided;

      @Override
      public void run() {
        end(null, signal.reason());
      }

      void end(T value, RuntimeException error) {
        if (decided) return;
        decided = true;
        clearTimeout(timer);
        signal.removeEventListener(this);
        queueMicrotask(() -> nextTick(() -> {
          RuntimeException failure = signal.aborted() ? signal.reason() : error;
          if (failure == null) {
            result.resolve(value);
          } else {
            result.reject(failure);
            mine.abort(failure);
          }
        }));
      }
    };
    call.timer = setTimeout(() -> call.end(null, new TimeoutError("after " + ms + " ms")), ms);
    nextTick(() -> {
      if (signal.aborted()) {
        call.run();
        return;
      }
      signal.addEventListener(call);
      Promise.<T>attempt(() -> work.apply(AbortSignal.any(mine.signal())))
          .thenAccept(value -> call.end(value, null), error -> call.end(null, error));
    });
    return result.promise();
  }
}
