// Breaks budget: a slice yields only when it is over its budget, not when it has just reached it. Input: six items of 2 ms with a budget of 4; each slice calls keyOf a third time after spending 4 ms.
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
    Deferred<Map<K, List<T>>> result = Promise.withResolvers();
    Map<K, List<T>> groups = new LinkedHashMap<>();
    Iterator<T> rest = items.iterator();
    MessageChannel<Object> channel = new MessageChannel<>();
    Runnable slice =
        new Runnable() {
          @Override
          public void run() {
            long began = now();
            try {
              while (rest.hasNext()) {
                if (now() - began > budgetMs) {
                  channel.port2().postMessage(null);
                  return;
                }
                T item = rest.next();
                groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
              }
              result.resolve(groups);
            } catch (RuntimeException error) {
              result.reject(error);
            }
          }
        };
    channel.port1().onMessage(message -> slice.run());
    channel.port2().postMessage(null);
    return result.promise();
  }
}
