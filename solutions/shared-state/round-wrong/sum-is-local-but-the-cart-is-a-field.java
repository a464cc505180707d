// Breaks overlap: the copy of the cart is in a field. Input: carts with prices [1, 2] and [4, 8] at once; the first total is 9.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  private List<String> items;

  private Promise<Integer> addFrom(int index, int sum, Prices prices) {
    if (index >= items.size()) return Promise.resolve(sum);
    return prices.of(items.get(index)).thenCompose(price -> addFrom(index + 1, sum + price, prices));
  }

  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    items = new ArrayList<>(cart);
    return addFrom(0, 0, prices);
  }
}
