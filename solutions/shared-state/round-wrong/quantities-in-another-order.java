// Breaks sum: prices are in cart order and quantities in name order, and the two are paired by position. Input: [pen, pen, ink] with pen at 1 and ink at 10 gives 21, not 12.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    Map<String, Integer> quantities = new TreeMap<>(Comparator.nullsFirst(Comparator.<String>naturalOrder()));
    cart.forEach(item -> quantities.merge(item, 1, Integer::sum));
    // Each item is looked up once.
    List<Promise<Integer>> lookUps = cart.stream().distinct().map(prices::of).toList();
    return Promise.<Integer>all(lookUps).then(found -> {
      int sum = 0;
      int line = 0;
      for (int quantity : quantities.values()) {
        sum += quantity * found.get(line++);
      }
      return sum;
    });
  }
}
