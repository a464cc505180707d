// Breaks any-size: the do-while takes an item before it asks whether there is one. Input: an empty list; the promise rejects with NoSuchElementException instead of giving an empty map.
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
    return async(
        () -> {
          Map<K, List<T>> groups = new LinkedHashMap<>();
          Iterator<T> rest = items.iterator();
          while (true) {
            long start = now();
            do {
              T item = rest.next();
              groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
            } while (rest.hasNext() && now() - start < budgetMs);
            if (!rest.hasNext()) {
              return groups;
            }
            await(nextTask());
          }
        });
  }

  private static Promise<Void> nextTask() {
    Deferred<Void> woken = Promise.withResolvers();
    MessageChannel<Void> channel = new MessageChannel<>();
    channel.port1().onMessage(message -> woken.resolve(null));
    channel.port2().postMessage(null);
    return woken.promise();
  }
}
