package sixphase.js;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sixphase.loop.Callback;
import sixphase.loop.EventLoop;
import sixphase.loop.Queue;
import sixphase.loop.Rejections.Rejection;

/**
 * A value or an error that may not be there yet. Handlers always run later, as microtasks, in the
 * order that JavaScript gives them.
 *
 * <p>JavaScript looks at what a handler returns; Java needs to know the type beforehand. So each
 * method has a {@code Compose} twin for handlers that return a promise. Errors are {@link
 * RuntimeException}s, so any handler can throw or rethrow one. Values may be null.
 */
public final class Promise<T> {
  private final EventLoop loop;
  private boolean settled;
  private @Nullable T value;
  private @Nullable RuntimeException error;
  private @Nullable Rejection unhandled;

  // Most promises get one handler, so the list is made only for the second.
  private @Nullable Callback firstHandler;
  private @Nullable List<Callback> laterHandlers;

  /** Runs {@code executor} at once, with a resolve and a reject function. A throw rejects. */
  public Promise(BiConsumer<Consumer<T>, Consumer<RuntimeException>> executor) {
    this(EventLoop.current());
    Deferred<T> self = new Deferred<>(this);
    self.rejectIfThrows(() -> executor.accept(self::resolve, self::reject));
  }

  private Promise(EventLoop loop) {
    this.loop = loop;
  }

  /** A pending promise with the means to settle it. */
  public static <T> Deferred<T> withResolvers() {
    return new Deferred<>(new Promise<>(EventLoop.current()));
  }

  /** A promise that is already fulfilled. */
  public static <T> Promise<T> resolve(@Nullable T value) {
    Promise<T> promise = new Promise<>(EventLoop.current());
    promise.fulfil(value);
    return promise;
  }

  /** A promise that is already fulfilled, with nothing. */
  public static Promise<Void> resolve() {
    return resolve(null);
  }

  /** A promise that is already rejected. */
  public static <T> Promise<T> reject(RuntimeException error) {
    Deferred<T> result = withResolvers();
    result.reject(error);
    return result.promise();
  }

  /** {@code Promise.try}: calls {@code start} at once, and turns a throw into a rejection. */
  public static <T> Promise<T> attempt(Supplier<? extends Promise<? extends T>> start) {
    Deferred<T> result = withResolvers();
    result.rejectIfThrows(() -> result.resolveWith(start.get()));
    return result.promise();
  }

  /** All values in input order, or the first error. It cancels nothing. */
  public static <T> Promise<List<T>> all(List<? extends Promise<? extends T>> promises) {
    return Combinators.all(promises);
  }

  /** Every outcome in input order, once all have settled. It never rejects. */
  public static <T> Promise<List<Settled<T>>> allSettled(
      List<? extends Promise<? extends T>> promises) {
    return Combinators.allSettled(promises);
  }

  /** The first value, or an {@link AggregateError} if all reject or there are none. */
  public static <T> Promise<T> any(List<? extends Promise<? extends T>> promises) {
    return Combinators.any(promises);
  }

  /** The first outcome, value or error. With no input it never settles. */
  public static <T> Promise<T> race(List<? extends Promise<? extends T>> promises) {
    return Combinators.race(promises);
  }

  /** Transforms the value. An error skips the handler and passes on. */
  public <R> Promise<R> then(Function<? super T, ? extends R> onValue) {
    return react("then", (result, next) -> next.fulfil(onValue.apply(result)), Promise::passOn);
  }

  /** Handles either outcome. {@code onError} does not see what {@code onValue} throws. */
  public <R> Promise<R> then(
      Function<? super T, ? extends R> onValue, Function<RuntimeException, ? extends R> onError) {
    return react(
        "then",
        (result, next) -> next.fulfil(onValue.apply(result)),
        (failure, next) -> next.fulfil(onError.apply(failure)));
  }

  /** {@code then} for a handler that returns a promise. */
  public <R> Promise<R> thenCompose(Function<? super T, ? extends Promise<? extends R>> onValue) {
    return react("then", (result, next) -> next.follow(onValue.apply(result)), Promise::passOn);
  }

  /** {@code then} for two handlers that return promises. */
  public <R> Promise<R> thenCompose(
      Function<? super T, ? extends Promise<? extends R>> onValue,
      Function<RuntimeException, ? extends Promise<? extends R>> onError) {
    return react(
        "then",
        (result, next) -> next.follow(onValue.apply(result)),
        (failure, next) -> next.follow(onError.apply(failure)));
  }

  /** {@code then} for a handler that returns nothing. */
  public Promise<Void> thenAccept(Consumer<? super T> onValue) {
    return react("then", returningNothing(onValue), Promise::passOn);
  }

  /** {@code then} for two handlers that return nothing. */
  public Promise<Void> thenAccept(Consumer<? super T> onValue, Consumer<RuntimeException> onError) {
    return react("then", returningNothing(onValue), returningNothing(onError));
  }

  /** {@code then} for a handler that takes and returns nothing. */
  public Promise<Void> thenRun(Runnable onValue) {
    return thenAccept(ignored -> onValue.run());
  }

  /** {@code catch}: replaces an error with a value. A value skips the handler and passes on. */
  public Promise<T> catchError(Function<RuntimeException, ? extends T> onError) {
    return react(
        "catch",
        (result, next) -> next.fulfil(result),
        (failure, next) -> next.fulfil(onError.apply(failure)));
  }

  /** {@code catch} for a handler that returns a promise. */
  public Promise<T> catchCompose(
      Function<RuntimeException, ? extends Promise<? extends T>> onError) {
    return react(
        "catch",
        (result, next) -> next.fulfil(result),
        (failure, next) -> next.follow(onError.apply(failure)));
  }

  /** {@code catch} at the end of a chain, for a handler that returns nothing. */
  public Promise<Void> catchAccept(Consumer<RuntimeException> onError) {
    return react("catch", (result, next) -> next.fulfil(null), returningNothing(onError));
  }

  /** {@code finally}: runs on either outcome and passes that outcome on, unless it throws. */
  public Promise<T> finallyRun(Runnable cleanUp) {
    return finallyCompose(
        () -> {
          cleanUp.run();
          return resolve();
        });
  }

  /** {@code finally} for a clean-up that returns a promise. The outcome waits for it. */
  public Promise<T> finallyCompose(Supplier<? extends Promise<?>> cleanUp) {
    Consumer<Promise<T>> cleanUpFirst =
        next -> next.follow(cleanUp.get().then(ignored -> valueOrThrow()));
    return react(
        "finally",
        (result, next) -> cleanUpFirst.accept(next),
        (failure, next) -> cleanUpFirst.accept(next));
  }

  @Override
  public String toString() {
    if (!settled) {
      return "Promise { <pending> }";
    }
    return error == null ? "Promise { " + value + " }" : "Promise { <rejected> " + error + " }";
  }

  private <R> Promise<R> react(
      String label,
      BiConsumer<T, Promise<R>> onValue,
      BiConsumer<RuntimeException, Promise<R>> onError) {
    Promise<R> next = new Promise<>(loop);
    whenSettled(
        label,
        () -> {
          try {
            if (error == null) {
              onValue.accept(value, next);
            } else {
              onError.accept(error, next);
            }
          } catch (RuntimeException thrown) {
            next.fail(thrown);
          }
        });
    return next;
  }

  /** Queues {@code handler} as a microtask once this promise has settled. */
  void whenSettled(String label, Runnable handler) {
    Callback callback = loop.callback(Queue.MICROTASK, label, handler);
    if (settled) {
      if (unhandled != null) {
        unhandled.markHandled();
      }
      loop.queueMicrotask(callback);
    } else if (firstHandler == null) {
      firstHandler = callback;
    } else {
      if (laterHandlers == null) {
        laterHandlers = new ArrayList<>();
      }
      laterHandlers.add(callback);
    }
  }

  /** Adopts another promise's outcome: one microtask to subscribe, and one more to hear back. */
  void follow(Promise<? extends T> other) {
    Objects.requireNonNull(other, "expected a promise, but got null");
    if (other == this) {
      fail(new TypeError("A promise cannot be resolved with itself."));
      return;
    }
    Runnable subscribe = () -> other.whenSettled("adopt", () -> settle(other.value, other.error));
    loop.queueMicrotask(loop.callback(Queue.MICROTASK, "resolve with a promise", subscribe));
  }

  void fulfil(@Nullable T result) {
    settle(result, null);
  }

  void fail(RuntimeException failure) {
    settle(null, failure);
  }

  @SuppressWarnings("NullAway") // The value is null only where the program fulfilled with null.
  T valueOrThrow() {
    if (error != null) {
      throw error;
    }
    return value;
  }

  void requireOwnThread() {
    loop.requireOwnThread();
  }

  private void settle(@Nullable T result, @Nullable RuntimeException failure) {
    settled = true;
    value = result;
    error = failure;
    if (firstHandler != null) {
      loop.queueMicrotask(firstHandler);
      if (laterHandlers != null) {
        laterHandlers.forEach(loop::queueMicrotask);
      }
      firstHandler = null;
      laterHandlers = null;
    } else if (failure != null) {
      unhandled = loop.rejections().track(failure);
    }
  }

  private static <R> void passOn(RuntimeException failure, Promise<R> next) {
    next.fail(failure);
  }

  private static <A> BiConsumer<A, Promise<Void>> returningNothing(Consumer<? super A> handler) {
    return (argument, next) -> {
      handler.accept(argument);
      next.fulfil(null);
    };
  }
}
