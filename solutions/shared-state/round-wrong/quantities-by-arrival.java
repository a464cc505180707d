// Breaks sum: quantities are in cart order but prices are in order of arrival. Input: [pencil, pencil, laptop], where pencil costs 1 and takes 20 ms and laptop costs 900 and takes 10 ms; the total is 1801, not 902.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    Map<String, Integer> quantities = new LinkedHashMap<>();
    cart.forEach(item -> quantities.merge(item, 1, Integer::sum));
    List<Integer> found = new ArrayList<>();
    List<Promise<Void>> lookUps = new ArrayList<>();
    for (String item : quantities.keySet()) {
      lookUps.add(prices.of(item).thenAccept(found::add));
    }
    return Promise.all(lookUps)
        .then(
            done -> {
              int sum = 0;
              int index = 0;
              for (int quantity : quantities.values()) {
                sum += quantity * found.get(index++);
              }
              return sum;
            });
  }
}
