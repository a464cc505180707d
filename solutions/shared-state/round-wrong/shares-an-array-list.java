// Breaks overlap: a caller's ArrayList is used as the work list, so two calls share it. Input: two overlapping calls with the same new ArrayList of a pencil (1) and a laptop (900); they give 900 and 1, not 901 each.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    // Other lists may refuse remove, so those are copied.
    List<String> left = cart instanceof ArrayList ? cart : new ArrayList<>(cart);
    return async(
        () -> {
          int sum = 0;
          while (!left.isEmpty()) {
            sum += await(prices.of(left.remove(left.size() - 1)));
          }
          return sum;
        });
  }
}
