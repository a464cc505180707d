package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  private sealed interface Ending<T> {
    T get();
  }

  private record Value<T>(T get) implements Ending<T> {}

  private record Failure<T>(RuntimeException error) implements Ending<T> {
    @Override
    public T get() {
      throw error;
    }
  }

  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<Ending<T>> first = Promise.withResolvers();
    AbortController stop = new AbortController();
    Deque<Runnable> undo = new ArrayDeque<>();
    Consumer<Ending<T>> end = ending -> {
      first.resolve(ending);
      while (!undo.isEmpty()) {
        undo.pop().run();
      }
    };
    Consumer<RuntimeException> giveUp = why -> {
      end.accept(new Failure<>(why));
      stop.abort(why);
    };

    Timer timer = setTimeout(() -> giveUp.accept(new TimeoutError("Gave up after " + ms + " ms")), ms);
    undo.push(() -> clearTimeout(timer));
    Runnable cancel = () -> giveUp.accept(signal.reason());
    signal.addEventListener(cancel);
    undo.push(() -> signal.removeEventListener(cancel));

    try {
      work.apply(stop.signal()).thenAccept(
          value -> end.accept(new Value<>(value)), error -> end.accept(new Failure<>(error)));
    } catch (RuntimeException thrown) {
      end.accept(new Failure<>(thrown));
    }
    return first.promise().then(Ending::get);
  }
}
