// Breaks no-delay: slices are chained with setTimeout 0, and deeply nested timers wait 4 ms. Input: 20 items of 5 ms with a budget of 5; the job takes well over 100 ms.
package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sixphase.contracts.chunkedgroupby.ChunkedGroupByContract;
import sixphase.js.*;

public class ChunkedGroupBy implements ChunkedGroupByContract {
  @Override
  public <T, K> Promise<Map<K, List<T>>> groupBy(
      List<T> items, Function<T, K> keyOf, int budgetMs) {
    Deferred<Map<K, List<T>>> result = Promise.withResolvers();
    Map<K, List<T>> groups = new LinkedHashMap<>();
    Iterator<T> rest = items.iterator();
    Runnable slice =
        new Runnable() {
          @Override
          public void run() {
            long began = now();
            try {
              while (rest.hasNext()) {
                if (now() - began >= budgetMs) {
                  setTimeout(this, 0);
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
    setTimeout(slice, 0);
    return result.promise();
  }
}
