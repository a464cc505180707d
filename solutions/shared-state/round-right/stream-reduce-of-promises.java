package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    return cart.stream().map(prices::of).reduce(Promise.resolve(0), SharedState::plus);
  }

  private static Promise<Integer> plus(Promise<Integer> left, Promise<Integer> right) {
    return left.thenCompose(a -> right.then(b -> a + b));
  }
}
