// Asks from the last mirror to the first, and aborts the shared signal on every way out.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.LinkedList;
import java.util.List;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    return async(() -> {
      AbortController all = new AbortController();
      LinkedList<Promise<T>> answers = new LinkedList<>();
      for (var cursor = mirrors.listIterator(mirrors.size()); cursor.hasPrevious(); ) {
        M mirror = cursor.previous();
        answers.addFirst(Promise.attempt(() -> fetch.apply(mirror, all.signal())));
      }
      try {
        return await(Promise.any(answers));
      } catch (AggregateError error) {
        throw new AggregateError(error.errors());
      } finally {
        all.abort(new TimeoutError("no longer wanted"));
      }
    });
  }
}
