// Breaks sum: the last item is assumed to answer last. Input: [a, b], where a costs 1 after 20 ms and b costs 2 after 10 ms; the total is 2.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    if (cart.isEmpty()) return Promise.resolve(0);
    Deferred<Integer> total = Promise.withResolvers();
    AtomicInteger sum = new AtomicInteger();
    for (int i = 0; i < cart.size(); i++) {
      boolean last = i == cart.size() - 1;
      prices.of(cart.get(i)).thenAccept(price -> {
        sum.addAndGet(price);
        if (last) total.resolve(sum.get());
      });
    }
    return total.promise();
  }
}
