// Breaks sum: prices are remembered from earlier calls. Input: [a] with a price list that says 1, later [a] with another that says 5; the second total is 1.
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
      int sum = 0;
      for (String item : cart) {
        Integer price = known.get(item);
        if (price == null) {
          price = await(prices.of(item));
          known.put(item, price);
        }
        sum += price;
      }
      return sum;
    });
  }

  private final Map<String, Integer> known = new HashMap<>();
}
