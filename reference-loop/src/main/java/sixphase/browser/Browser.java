package sixphase.browser;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.TypeError;
import sixphase.loop.BrowserLoop;

/** The scheduling functions that only a browser has. Import them statically. */
public final class Browser {
  private Browser() {}

  /** Runs {@code callback} once, just before the next frame is painted. */
  public static Request requestAnimationFrame(Runnable callback) {
    return new Request(BrowserLoop.current().requestAnimationFrame(callback));
  }

  /** The same, for a callback that takes the time at which the frame began. */
  public static Request requestAnimationFrame(LongConsumer callback) {
    Objects.requireNonNull(callback, "the callback is null");
    BrowserLoop loop = BrowserLoop.current();
    return requestAnimationFrame(() -> callback.accept(loop.frameTime()));
  }

  /** Cancels a frame callback. Null and one that has run are fine. */
  public static void cancelAnimationFrame(@Nullable Request request) {
    if (request != null) {
      request.cancel();
    }
  }

  /** JavaScript's {@code 'requestIdleCallback' in window}. Not every browser has it. */
  public static boolean hasIdleCallbacks() {
    return BrowserLoop.current().hasIdleCallbacks();
  }

  /**
   * Runs {@code callback} once, when the browser has nothing else to do. That may be never.
   *
   * @throws TypeError in a browser that has no idle callbacks
   */
  public static Request requestIdleCallback(Consumer<IdleDeadline> callback) {
    return requestIdleCallback(callback, 0);
  }

  /** The same, but after {@code timeoutMs} it runs as a task, idle or not. 0 is no time-out. */
  public static Request requestIdleCallback(Consumer<IdleDeadline> callback, long timeoutMs) {
    Objects.requireNonNull(callback, "the callback is null");
    BrowserLoop loop = BrowserLoop.current();
    if (!loop.hasIdleCallbacks()) {
      throw new TypeError(
          "This browser has no requestIdleCallback. Ask hasIdleCallbacks() before calling it.");
    }
    return new Request(
        loop.requestIdleCallback(() -> callback.accept(new IdleDeadline(loop)), timeoutMs));
  }

  /** Cancels an idle callback. Null and one that has run are fine. */
  public static void cancelIdleCallback(@Nullable Request request) {
    cancelAnimationFrame(request);
  }

  /**
   * {@code import(specifier)}. It settles in a later task, even if the module has already loaded. A
   * failed download rejects with a {@link TypeError}, and the next call tries again.
   *
   * @param exports the type of what the module exports
   */
  public static <T> Promise<T> importModule(String specifier, Class<T> exports) {
    Deferred<T> result = Promise.withResolvers();
    Consumer<String> fail =
        why -> result.reject(new TypeError("Failed to import " + specifier + ": " + why));
    Consumer<Object> deliver =
        module -> {
          if (exports.isInstance(module)) {
            result.resolve(exports.cast(module));
          } else {
            fail.accept("it does not export a " + exports.getSimpleName());
          }
        };
    BrowserLoop.current().modules().load(specifier, deliver, fail);
    return result.promise();
  }
}
