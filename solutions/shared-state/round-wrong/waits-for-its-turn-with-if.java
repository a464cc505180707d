// Breaks overlap: all who wait for the turn go on together, and share the sum. Input: three calls at once, with one item each at 1, 2 and 4; the third total is 6.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  private int sum;
  private Deferred<Void> busy;

  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    return async(() -> {
      if (busy != null) await(busy.promise());
      Deferred<Void> mine = Promise.withResolvers();
      busy = mine;
      sum = 0;
      for (String item : cart) {
        int price = await(prices.of(item));
        sum += price;
      }
      busy = null;
      mine.resolve(null);
      return sum;
    });
  }
}
