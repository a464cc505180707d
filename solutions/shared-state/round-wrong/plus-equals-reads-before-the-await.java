// Breaks sum: side-by-side look-ups each read the sum before their await. Input: one cart with prices 1 and 2; the total is 2.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    int[] sum = {0};
    List<Promise<Void>> lookUps = new ArrayList<>();
    for (String item : cart) {
      lookUps.add(async(() -> {
        sum[0] += await(prices.of(item));
      }));
    }
    return Promise.all(lookUps).then(all -> sum[0]);
  }
}
