// Breaks sum: a full window adds the price that comes first, but drops the oldest look-up. Input: five items priced 1, 2, 4, 8, 16, of which the third takes 5 ms and the rest 10 ms; the total is 34, not 31.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  private static final int AT_A_TIME = 4;

  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    return async(() -> {
      int sum = 0;
      List<Promise<Integer>> window = new ArrayList<>();
      for (String item : cart) {
        if (window.size() == AT_A_TIME) {
          sum += await(Promise.<Integer>race(window));
          window.remove(0);
        }
        window.add(prices.of(item));
      }
      for (Promise<Integer> price : window) {
        sum += await(price);
      }
      return sum;
    });
  }
}
