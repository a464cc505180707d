package course.sharedstate;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    List<String> items = new ArrayList<>(cart);
    return immediate()
        .thenCompose(ready -> items.stream()
            .map(item -> prices.of(item).then(price -> BigInteger.valueOf(price)))
            .reduce(Promise.resolve(BigInteger.ZERO),
                (sum, price) -> sum.thenCompose(soFar -> price.then(soFar::add))))
        .then(BigInteger::intValue);
  }

  private static Promise<Void> immediate() {
    return new Promise<>((resolve, reject) -> setImmediate(() -> resolve.accept(null)));
  }
}
