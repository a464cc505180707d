// Breaks clean: a throw from the work rejects through the executor and skips the clean-up. Input: work that throws, with ms 200; the promise rejects at once, but the timer and the listener stay until 200 ms.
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
    return new Promise<>((resolve, reject) -> {
      signal.throwIfAborted();
      AbortController own = new AbortController();
      Runnable onAbort = () -> own.abort(signal.reason());
      Timer timer = setTimeout(() -> own.abort(new TimeoutError()), ms);
      Runnable cleanUp = () -> {
        clearTimeout(timer);
        signal.removeEventListener(onAbort);
      };
      Consumer<RuntimeException> fail = error -> {
        cleanUp.run();
        reject.accept(error);
      };
      own.signal().addEventListener(() -> fail.accept(own.signal().reason()));
      signal.addEventListener(onAbort);
      work.apply(own.signal()).thenAccept(value -> {
        cleanUp.run();
        resolve.accept(value);
      }, fail);
    });
  }
}
