// Breaks sum: the look-ups are kept by item, so a repeated item is counted once. Input: a cart with the same item of price 10 twice; the total is 10, not 20.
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
    Map<String, Promise<Integer>> lookUps = new LinkedHashMap<>();
    for (String item : cart) {
      lookUps.computeIfAbsent(item, prices::of);
    }
    return Promise.all(new ArrayList<>(lookUps.values()))
        .then(found -> found.stream().mapToInt(Integer::intValue).sum());
  }
}
