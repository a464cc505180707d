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
    AbortController controller = new AbortController();
    Consumer<RuntimeException> stop =
        reason -> {
          result.reject(reason);
          controller.abort(reason);
        };
    Runnable onAbort = () -> stop.accept(signal.reason());
    signal.addEventListener(onAbort);
    Timer timer = setTimeout(() -> stop.accept(new TimeoutError()), ms);
    try {
      work.apply(controller.signal()).thenAccept(result::resolve, result::reject);
    } catch (RuntimeException error) {
      result.reject(error);
    }
    return result
        .promise()
        .finallyRun(
            () -> {
              clearTimeout(timer);
              signal.removeEventListener(onAbort);
            });
  }
}
