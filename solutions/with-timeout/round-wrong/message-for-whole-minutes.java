// Breaks timeout: the message cuts the text of a Duration at its S, and a whole number of minutes has no S. Input: limit 120_000 ms and work that never ends; the timer throws a StringIndexOutOfBoundsException and the promise never rejects.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<T> result = Promise.withResolvers();
    AbortController inner = new AbortController();
    Consumer<RuntimeException> stop = reason -> {
      result.reject(reason);
      inner.abort(reason);
    };
    Timer timer = setTimeout(() -> stop.accept(new TimeoutError("Gave up after " + inWords(ms))), ms);
    Runnable onAbort = () -> stop.accept(signal.reason());
    signal.addEventListener(onAbort);
    Promise.<T>attempt(() -> work.apply(inner.signal())).thenAccept(result::resolve, result::reject);
    return result.promise().finallyRun(() -> {
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
    });
  }

  // Turns PT1M30S into "1 min 30 s".
  private static String inWords(int ms) {
    String iso = Duration.ofMillis(ms).toString();
    return iso.substring(2, iso.indexOf('S')).replace("H", " h ").replace("M", " min ") + " s";
  }
}
