package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    List<String> left = new ArrayList<>(cart);
    return async(() -> {
      LongAdder sum = new LongAdder();
      while (!left.isEmpty()) {
        List<Promise<Integer>> batch = new ArrayList<>();
        while (batch.size() < 3 && !left.isEmpty()) {
          batch.add(prices.of(left.remove(left.size() - 1)));
        }
        for (Promise<Integer> price : batch) sum.add(await(price));
      }
      return sum.intValue();
    });
  }
}
