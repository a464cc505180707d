package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    return async(
        () -> {
          int sum = 0;
          for (String item : cart) {
            sum += await(prices.of(item));
          }
          return sum;
        });
  }
}
