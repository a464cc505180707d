package course.failover;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.failover.*;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    return async(() -> {
      Deque<AbortController> controllers = new ArrayDeque<>();
      LinkedList<Promise<T>> attempts = new LinkedList<>();
      for (Iterator<M> back = new LinkedList<>(mirrors).descendingIterator(); back.hasNext(); ) {
        M mirror = back.next();
        AbortController controller = new AbortController();
        controllers.push(controller);
        attempts.addFirst(Promise.attempt(() -> fetch.apply(mirror, controller.signal())));
      }
      try {
        return await(Promise.any(attempts));
      } finally {
        controllers.forEach(each -> each.abort(new AggregateError(List.of())));
      }
    });
  }
}
