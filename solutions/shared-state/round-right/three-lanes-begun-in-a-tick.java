package course.sharedstate;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    Iterator<String> left = new ArrayList<>(cart).iterator();
    LongAdder sum = new LongAdder();
    return new Promise<Void>((resolve, reject) -> nextTick(() -> resolve.accept(null)))
        .thenCompose(begun -> Promise.all(
            IntStream.range(0, 3).mapToObj(i -> lane(left, prices, sum)).toList()))
        .then(done -> sum.intValue());
  }

  private static Promise<Void> lane(Iterator<String> left, Prices prices, LongAdder sum) {
    if (!left.hasNext()) return Promise.resolve();
    return prices.of(left.next()).thenCompose(price -> {
      sum.add(price);
      return lane(left, prices, sum);
    });
  }
}
