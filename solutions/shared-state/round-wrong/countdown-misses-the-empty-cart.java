// Breaks sum: only a look-up can settle the promise. Input: an empty cart; the promise never settles, where 0 is due.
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
    Deferred<Integer> total = Promise.withResolvers();
    AtomicInteger sum = new AtomicInteger();
    AtomicInteger left = new AtomicInteger(cart.size());
    for (String item : cart) {
      prices
          .of(item)
          .thenAccept(
              price -> {
                sum.addAndGet(price);
                if (left.decrementAndGet() == 0) {
                  total.resolve(sum.get());
                }
              });
    }
    return total.promise();
  }
}
