package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    return scan(new Till(new ArrayList<>(cart), 0, 0), prices);
  }

  private static Promise<Integer> scan(Till till, Prices prices) {
    if (till.position() == till.items().size()) {
      log("total: " + till.sum());
      return Promise.resolve(till.sum());
    }
    return prices.of(till.items().get(till.position())).then(till::add).thenCompose(next -> scan(next, prices));
  }

  private record Till(List<String> items, int position, int sum) {
    Till add(int price) {
      return new Till(items, position + 1, sum + price);
    }
  }
}
