// Mirrors are asked from last to first. The shared signal is aborted at every ending.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    return async(() -> {
      AbortController all = new AbortController();
      LinkedList<Promise<T>> asked = new LinkedList<>();
      for (ListIterator<M> cursor = mirrors.listIterator(mirrors.size()); cursor.hasPrevious(); ) {
        M mirror = cursor.previous();
        asked.addFirst(async(() -> await(fetch.apply(mirror, all.signal()))));
      }
      try {
        return await(Promise.<T>any(asked));
      } catch (AggregateError none) {
        throw new AggregateError(new ArrayList<>(none.errors()));
      } finally {
        all.abort(new IllegalStateException("the search is over"));
      }
    });
  }
}
