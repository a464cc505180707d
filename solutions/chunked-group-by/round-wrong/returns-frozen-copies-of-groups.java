// Breaks groups: each group is frozen with List.copyOf, which refuses null items. Input: items ["a", null, "b"] and a keyOf that always gives "k"; the promise rejects with a NullPointerException.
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
                if (now() - began >= budgetMs) {
                  channel.port2().postMessage(null);
                  return;
                }
                T item = rest.next();
                groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
              }
              groups.replaceAll((key, group) -> List.copyOf(group));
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
