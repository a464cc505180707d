// Breaks failure: it trusts the promise constructor to catch errors, which covers the first slice only. Input: budget 5, items of 2 ms, and keyOf throws for the fifth; the error is uncaught and the promise stays pending.
package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sixphase.browser.MessageChannel;
import sixphase.contracts.chunkedgroupby.ChunkedGroupByContract;
import sixphase.js.*;

public class ChunkedGroupBy implements ChunkedGroupByContract {
  @Override
  public <T, K> Promise<Map<K, List<T>>> groupBy(
      List<T> items, Function<T, K> keyOf, int budgetMs) {
    return new Promise<>(
        (resolve, reject) -> {
          Map<K, List<T>> groups = new LinkedHashMap<>();
          Iterator<T> rest = items.iterator();
          MessageChannel<Void> channel = new MessageChannel<>();
          Runnable slice =
              () -> {
                long start = now();
                while (rest.hasNext() && now() - start < budgetMs) {
                  T item = rest.next();
                  groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
                }
                if (rest.hasNext()) {
                  channel.port2().postMessage(null);
                } else {
                  resolve.accept(groups);
                }
              };
          channel.port1().onMessage(message -> slice.run());
          slice.run();
        });
  }
}
