package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  private final Map<Object, Integer> sums = new IdentityHashMap<>();

  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    Object ticket = new Object();
    sums.put(ticket, 0);
    List<Promise<Void>> added =
        cart.stream()
            .map(prices::of)
            .map(price -> price.thenAccept(cents -> sums.merge(ticket, cents, Integer::sum)))
            .toList();
    return Promise.all(added).then(all -> sums.remove(ticket));
  }
}
