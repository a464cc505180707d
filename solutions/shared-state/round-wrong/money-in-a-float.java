// Breaks sum: the running total is a float, which drops the last digits of large amounts (any-size). Input: prices 20,000,000 and 1; the total is 20,000,000.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    return async(() -> {
      float sum = 0;
      for (String item : cart) {
        sum += await(prices.of(item));
      }
      return Math.round(sum);
    });
  }
}
