package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.latestonly.*;
import sixphase.js.*;

public class LatestOnly implements LatestOnlyContract {
  @Override
  public <Q, R> Consumer<Q> latestOnly(
      BiFunction<Q, AbortSignal, Promise<R>> search,
      Consumer<R> onValue,
      Consumer<RuntimeException> onError) {
    var guard = new Object() {
      java.math.BigInteger ticket = java.math.BigInteger.ZERO;
      AbortController controller = new AbortController();
    };
    return query -> {
      guard.ticket = guard.ticket.add(java.math.BigInteger.ONE);
      var ticket = guard.ticket;
      guard.controller.abort(new ConcurrentModificationException());
      guard.controller = new AbortController();
      AbortSignal signal = AbortSignal.any(guard.controller.signal());
      async(() -> {
        // A request that is replaced meanwhile is searched for with an aborted signal.
        await(Promise.resolve());
        Runnable delivery;
        try {
          R value = await(search.apply(query, signal));
          delivery = () -> onValue.accept(value);
        } catch (RuntimeException error) {
          delivery = () -> onError.accept(error);
        }
        if (ticket.equals(guard.ticket)) {
          delivery.run();
        } else {
          System.err.println("dropped request " + ticket);
        }
      });
    };
  }
}
