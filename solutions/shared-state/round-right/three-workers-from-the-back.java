package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    List<String> left = new ArrayList<>(cart);
    LongAdder sum = new LongAdder();
    Supplier<Promise<Void>> worker = () -> async(() -> {
      while (!left.isEmpty()) {
        int price = await(prices.of(left.remove(left.size() - 1)));
        sum.add(price);
      }
    });
    return Promise.all(List.of(worker.get(), worker.get(), worker.get()))
        .then(done -> sum.intValue());
  }
}
