package course.promisify;

import static sixphase.js.Globals.*;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  private enum State { WAITING, SUCCEEDED, FAILED }

  private static final class Ticket<R> implements Callback<R> {
    private final Deferred<R> deferred = Promise.withResolvers();
    private State state = State.WAITING;

    @Override
    public void call(RuntimeException error, R value) {
      if (state != State.WAITING) {
        System.out.println("ignoring a late outcome, already " + state);
        return;
      }
      state = Objects.isNull(error) ? State.SUCCEEDED : State.FAILED;
      switch (state) {
        case SUCCEEDED -> deferred.resolve(value);
        case FAILED -> deferred.reject(error);
        default -> throw new IllegalStateException("still waiting");
      }
    }
  }

  private record Wrapper<A, R>(BiConsumer<A, Callback<R>> legacy)
      implements Function<A, Promise<R>> {
    @Override
    public Promise<R> apply(A argument) {
      Ticket<R> ticket = new Ticket<>();
      try {
        legacy.accept(argument, ticket);
      } catch (RuntimeException thrown) {
        ticket.call(thrown, null);
      }
      return ticket.deferred.promise();
    }
  }

  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    return new Wrapper<>(Objects.requireNonNull(legacy, "legacy"));
  }
}
