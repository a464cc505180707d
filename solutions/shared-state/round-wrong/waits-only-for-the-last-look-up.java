// Breaks sum: the look-ups run side by side, but only the last one started is waited for. Input: a laptop at 900 that takes 30 ms to look up, then a pencil at 2 that takes 10 ms; the total is 2.
package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    AtomicInteger sum = new AtomicInteger();
    Promise<Void> last = Promise.resolve();
    for (String item : cart) {
      last = prices.of(item).thenAccept(sum::addAndGet);
    }
    return last.then(done -> sum.get());
  }
}
