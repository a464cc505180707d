// Breaks full-slices: each deadline is the last one plus the budget, so an overrun is taken out of the next slices. Input: budget 10, one item of 19 ms and then 30 of 1 ms; the second slice spends 1 ms.
package course.chunkedgroupby;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.browser.MessageChannel;
import sixphase.contracts.chunkedgroupby.*;
import sixphase.js.*;

public class ChunkedGroupBy implements ChunkedGroupByContract {
  @Override
  public <T, K> Promise<Map<K, List<T>>> groupBy(
      List<T> items, Function<T, K> keyOf, int budgetMs) {
    return async(
        () -> {
          Map<K, List<T>> groups = new LinkedHashMap<>();
          await(nextTask());
          long deadline = now() + budgetMs;
          for (T item : items) {
            if (now() >= deadline) {
              await(nextTask());
              deadline += budgetMs;
            }
            groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
          }
          return groups;
        });
  }

  private static Promise<Void> nextTask() {
    Deferred<Void> woken = Promise.withResolvers();
    MessageChannel<Object> channel = new MessageChannel<>();
    channel.port1().onMessage(message -> woken.resolve(null));
    channel.port2().postMessage(null);
    return woken.promise();
  }
}
