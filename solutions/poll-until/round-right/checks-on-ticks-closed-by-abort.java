// Each check starts on a tick. At the end an inner signal is aborted, which takes down the pause and the listener.
package course.polluntil;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import sixphase.contracts.polluntil.PollUntilContract;
import sixphase.js.*;

public class PollUntil implements PollUntilContract {
  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    AbortController over = new AbortController();
    AbortSignal inner = AbortSignal.any(signal, over.signal());
    Deferred<T> result = Promise.withResolvers();
    Runnable onAbort = () -> result.reject(new IllegalStateException("poll stopped", inner.reason()));
    inner.addEventListener(onAbort);
    new Runnable() {
      @Override
      public void run() {
        nextTick(() -> {
          if (inner.aborted()) {
            onAbort.run();
            return;
          }
          Promise.<Optional<T>>attempt(() -> check.apply(inner))
              .thenAccept(answer -> answer.ifPresentOrElse(
                  result::resolve, () -> sleep(intervalMs, inner).thenAccept(woken -> run(), cutShort -> {})))
              .catchAccept(result::reject);
        });
      }
    }.run();
    return result.promise().finallyRun(over::abort);
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    AbortController deadline = new AbortController();
    Timer timer = setTimeout(() -> deadline.abort(new TimeoutError()), Duration.ofSeconds(30).toMillis());
    return pollUntil(check, intervalMs, AbortSignal.any(deadline.signal(), signal))
        .finallyRun(() -> clearTimeout(timer));
  }
}
