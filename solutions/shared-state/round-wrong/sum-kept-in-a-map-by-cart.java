// Breaks overlap: equal carts share one running sum. Input: two overlapping calls, each with its own list [a, b], at 1 and 2; the totals are 4 and 6, not 3 and 3.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    return async(() -> {
      sums.put(cart, 0);
      for (String item : cart) {
        int price = await(prices.of(item));
        sums.merge(cart, price, Integer::sum);
      }
      return sums.get(cart);
    });
  }

  private final Map<List<String>, Integer> sums = new HashMap<>();
}
