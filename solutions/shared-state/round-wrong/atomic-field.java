// Breaks overlap: the sum is atomic, but all calls still share it. Input: carts [10, 10] and [500] at the same time; both totals include prices of the other cart.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  private final AtomicInteger sum = new AtomicInteger();

  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    return async(
        () -> {
          sum.set(0);
          for (String item : cart) {
            sum.addAndGet(await(prices.of(item)));
          }
          return sum.get();
        });
  }
}
