// Breaks reason: the new AbortError copies the cause of a reason that is an AbortError, and so drops the reason. Input: controller.abort() with no reason at 10 ms of a 100 ms sleep; the error is a fresh AbortError with no cause.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  // Avoids one AbortError inside another.
  private static AbortError errorFor(RuntimeException reason) {
    if (reason instanceof AbortError) {
      return new AbortError((RuntimeException) reason.getCause());
    }
    return new AbortError(reason);
  }

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(errorFor(signal.reason()));
    }
    Deferred<Void> result = Promise.withResolvers();
    Timer timer = setTimeout(() -> result.resolve(null), ms);
    Runnable onAbort = () -> {
      clearTimeout(timer);
      result.reject(errorFor(signal.reason()));
    };
    signal.addEventListener(onAbort);
    return result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
