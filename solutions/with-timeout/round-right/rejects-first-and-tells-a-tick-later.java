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
    if (signal.aborted()) {
      return Promise.reject(cancelled(signal));
    }
    Deferred<T> result = Promise.withResolvers();
    AbortController stop = new AbortController();
    Timer timer = setInterval(
        () -> result.reject(new IllegalStateException(new AbortError(new TimeoutError(ms + " ms")))), ms);
    Runnable listener = () -> queueMicrotask(() -> result.reject(cancelled(signal)));
    signal.addEventListener(listener);
    try {
      work.apply(AbortSignal.any(stop.signal())).thenAccept(
          value -> nextTick(() -> result.resolve(value)),
          error -> nextTick(() -> result.reject(error)));
    } catch (RuntimeException error) {
      result.reject(error);
    }
    Runnable tidy = () -> nextTick(() -> {
      clearInterval(timer);
      signal.removeEventListener(listener);
      stop.abort(new NoSuchElementException("nobody waits"));
    });
    result.promise().thenAccept(value -> tidy.run(), error -> tidy.run());
    return result.promise();
  }

  private static RuntimeException cancelled(AbortSignal signal) {
    return new IllegalStateException("cancelled", new AbortError(signal.reason()));
  }
}
