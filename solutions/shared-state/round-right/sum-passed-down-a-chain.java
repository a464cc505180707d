package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    Promise<Integer> total = Promise.resolve(0);
    for (String item : cart) {
      total = total.thenCompose(sum -> prices.of(item).then(price -> sum + price));
    }
    return total;
  }
}
