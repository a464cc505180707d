package course.util;

import java.util.List;
import sixphase.js.AbortSignal;
import sixphase.js.Deferred;
import sixphase.js.Promise;

/** Shared by my cancellation exercises. */
public final class Abortable {
  private Abortable() {}

  public static <T> Promise<T> race(Promise<T> work, AbortSignal signal) {
    Deferred<T> aborted = Promise.withResolvers();
    Runnable listener = () -> aborted.reject(signal.reason());
    if (signal.aborted()) {
      listener.run();
    }
    signal.addEventListener(listener);
    return Promise.<T>race(List.of(aborted.promise(), work))
        .finallyRun(() -> signal.removeEventListener(listener));
  }
}
