package sixphase.js;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A promise together with the means to settle it, from {@link Promise#withResolvers}. Only the
 * first call of {@code resolve}, {@code resolveWith} or {@code reject} counts.
 */
public final class Deferred<T> {
  private final Promise<T> promise;
  private boolean decided;

  Deferred(Promise<T> promise) {
    this.promise = promise;
  }

  public Promise<T> promise() {
    return promise;
  }

  /** Fulfils the promise. */
  public void resolve(@Nullable T value) {
    if (decide()) {
      promise.fulfil(value);
    }
  }

  /** Makes the promise end as {@code other} does: JavaScript's {@code resolve(other)}. */
  public void resolveWith(Promise<? extends T> other) {
    Objects.requireNonNull(other, "expected a promise, but got null");
    if (decide()) {
      promise.follow(other);
    }
  }

  /** Rejects the promise. */
  public void reject(RuntimeException error) {
    Objects.requireNonNull(error, "a promise cannot be rejected with null");
    if (decide()) {
      promise.fail(error);
    }
  }

  void rejectIfThrows(Runnable code) {
    try {
      code.run();
    } catch (RuntimeException error) {
      reject(error);
    }
  }

  private boolean decide() {
    promise.requireOwnThread();
    boolean first = !decided;
    decided = true;
    return first;
  }
}
