// The first ending leaves a verdict. The work's signal is aborted on every way out.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    return async(() -> {
      if (signal.aborted()) {
        throw new IllegalStateException("cancelled", new AbortError(signal.reason()));
      }
      Deferred<Supplier<T>> verdict = Promise.withResolvers();
      Consumer<RuntimeException> fail = error -> verdict.resolve(() -> {
        throw error;
      });
      AbortController own = new AbortController();
      Runnable onAbort = () ->
          fail.accept(new IllegalStateException("cancelled", new AbortError(signal.reason())));
      Timer timer = setTimeout(
          () -> fail.accept(new IllegalStateException("too slow", new TimeoutError())), ms);
      signal.addEventListener(onAbort);
      try {
        work.apply(own.signal()).thenAccept(value -> verdict.resolve(() -> value), fail);
        return await(verdict.promise()).get();
      } finally {
        clearTimeout(timer);
        signal.removeEventListener(onAbort);
        own.abort();
      }
    });
  }
}
