package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.withtimeout.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    return async(() -> {
      signal.throwIfAborted();
      AbortController clock = new AbortController();
      AbortSignal stop = AbortSignal.any(List.of(clock.signal(), signal, signal));
      Timer timer = setTimeout(() -> clock.abort(new TimeoutError("")), ms);
      Deferred<Supplier<T>> stopped = Promise.withResolvers();
      Runnable listener = () -> stopped.resolve(failing(stop.reason()));
      stop.addEventListener(listener);
      try {
        Promise<Supplier<T>> ended =
            asyncCompose(() -> work.apply(stop)).<Supplier<T>>then(value -> () -> value, WithTimeout::failing);
        Supplier<T> outcome = await(Promise.any(List.of(ended, stopped.promise())));
        // An abort in this macrotask wins the tie.
        signal.throwIfAborted();
        return outcome.get();
      } finally {
        clearTimeout(timer);
        stop.removeEventListener(listener);
        log("""
            withTimeout is over
            \tat %d ms""".formatted(now()));
      }
    });
  }

  private static <T> Supplier<T> failing(RuntimeException error) {
    return () -> {
      throw error;
    };
  }
}
