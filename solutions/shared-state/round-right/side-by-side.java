package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    List<Promise<Integer>> lookUps = cart.stream().map(prices::of).toList();
    return Promise.all(lookUps).then(all -> all.stream().mapToInt(Integer::intValue).sum());
  }
}
