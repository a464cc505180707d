package course.sharedstate;

import static sixphase.js.Globals.*;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;

public class SharedState implements SharedStateContract {
  @Override
  public Promise<Integer> total(List<String> cart, Prices prices) {
    long ticket = Ledger.BOOK.open();
    Promise<Void> chain = Promise.resolve();
    for (String item : cart) {
      chain = chain.thenCompose(ready -> prices.of(item))
          .thenAccept(price -> Ledger.BOOK.sums.merge(ticket, price, Integer::sum));
    }
    return chain.then(done -> Ledger.BOOK.sums.remove(ticket));
  }

  private enum Ledger {
    BOOK;

    final Map<Long, Integer> sums = new HashMap<>();
    private long tickets;

    synchronized long open() {
      sums.put(++tickets, 0);
      return tickets;
    }
  }
}
