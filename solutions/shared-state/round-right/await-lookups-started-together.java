package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    return async(() -> {
      List<Promise<Integer>> lookups = cart.stream().map(prices::of).toList();
      var sum = java.math.BigInteger.ZERO;
      for (int i = lookups.size() - 1; i >= 0; i--) {
        sum = sum.add(java.math.BigInteger.valueOf(await(lookups.get(i))));
      }
      return sum.intValue();
    });
  }
}
