package course.sharedstate;

import static sixphase.js.Globals.*;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    List<String> items = new ArrayList<>(cart);
    return async(
        () -> {
          BigInteger sum = BigInteger.ZERO;
          for (ListIterator<String> back = items.listIterator(items.size()); back.hasPrevious(); ) {
            sum = sum.add(BigInteger.valueOf(await(prices.of(back.previous()))));
          }
          return sum.intValue();
        });
  }
}
