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
      if (signal.aborted()) throw new AbortError(new AbortError(signal.reason()));
      AbortController mine = new AbortController();
      Deferred<Supplier<T>> ending = Promise.withResolvers();
      Consumer<RuntimeException> fail = error -> ending.resolve(() -> {
        throw error;
      });
      Runnable onAbort = () -> fail.accept(new AbortError(new AbortError(signal.reason())));
      Timer timer = setInterval(() -> fail.accept(new AbortError(new TimeoutError(""))), ms);
      signal.addEventListener(onAbort);
      try {
        Promise.<T>attempt(() -> work.apply(mine.signal()))
            .thenAccept(value -> ending.resolve(() -> value), fail);
        return await(ending.promise()).get();
      } finally {
        clearInterval(timer);
        signal.removeEventListener(onAbort);
        mine.abort(new NoSuchElementException("nobody waits any more"));
      }
    });
  }
}
