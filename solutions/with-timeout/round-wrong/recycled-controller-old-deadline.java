// Breaks value: an unused controller is recycled while the old deadline can still abort it. Input: a call with limit 50 succeeds at 5 ms; at 10 ms a call with limit 200 starts work of 100 ms that heeds its signal; it is stopped at 50 ms and rejects.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  // Controllers of calls that succeeded. They were never aborted, so they can serve again.
  private final Deque<AbortController> spare = new ArrayDeque<>();

  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<T> result = Promise.withResolvers();
    spare.removeIf(old -> old.signal().aborted());
    AbortController controller = spare.isEmpty() ? new AbortController() : spare.remove();
    Consumer<RuntimeException> stop =
        reason -> {
          result.reject(reason);
          controller.abort(reason);
        };
    Runnable onAbort = () -> stop.accept(signal.reason());
    signal.addEventListener(onAbort);
    AbortSignal deadline = AbortSignal.timeout(ms);
    deadline.addEventListener(() -> stop.accept(deadline.reason()));
    // The timer of the deadline signal keeps no loop alive, so this one does.
    Timer timer = setTimeout(() -> {}, ms);
    result.promise().thenAccept(value -> spare.add(controller), error -> {});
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
