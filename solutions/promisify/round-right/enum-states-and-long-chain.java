// Each call is a small state machine. Its result passes through a chain of idle links.
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    return argument -> {
      Call<R> call = new Call<>();
      Promise<R> chain = call.result.promise();
      for (int link = 0; link < 8; link++) {
        chain = chain.finallyRun(() -> {});
      }
      try {
        legacy.accept(argument, call);
      } catch (RuntimeException thrown) {
        call.call(thrown, null);
      }
      return chain;
    };
  }

  private enum State { OPEN, FULFILLED, REJECTED }

  private static final class Call<R> implements Callback<R> {
    final Deferred<R> result = Promise.withResolvers();
    private final AtomicReference<State> state = new AtomicReference<>(State.OPEN);

    @Override
    public synchronized void call(RuntimeException error, R value) {
      if (!state.compareAndSet(State.OPEN, error == null ? State.FULFILLED : State.REJECTED)) {
        System.err.println("late outcome ignored: " + error);
        return;
      }
      switch (state.get()) {
        case FULFILLED -> result.resolve(value);
        case REJECTED -> result.reject(error);
        default -> throw new AssertionError("still open");
      }
    }
  }
}
