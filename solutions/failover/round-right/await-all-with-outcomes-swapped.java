package course.failover;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.failover.*;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    return async(() -> {
      AbortController stop = new AbortController();
      Deferred<Supplier<T>> outcome = Promise.withResolvers();
      LinkedList<Promise<RuntimeException>> errors = new LinkedList<>();
      await(Promise.resolve());
      for (ListIterator<M> back = mirrors.listIterator(mirrors.size()); back.hasPrevious(); ) {
        M mirror = back.previous();
        // This fulfils with the error of the mirror, and stays pending if it succeeds.
        Deferred<RuntimeException> failure = Promise.withResolvers();
        errors.addFirst(failure.promise());
        try {
          fetch.apply(mirror, AbortSignal.any(stop.signal()))
              .thenAccept(value -> outcome.resolve(() -> value), failure::resolve);
        } catch (RuntimeException error) {
          failure.resolve(error);
        }
      }
      Promise.all(errors).thenAccept(all -> {
        AggregateError error = new AggregateError(all);
        all.forEach(error::addSuppressed);
        outcome.reject(error);
      });
      try {
        return await(outcome.promise()).get();
      } finally {
        queueMicrotask(() -> nextTick(stop::abort));
      }
    });
  }
}
