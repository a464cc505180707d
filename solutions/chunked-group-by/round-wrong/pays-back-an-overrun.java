// Breaks full-slices: an overrun is taken off the next slice, down to half the budget rounded down. Input: budget 5, items of 9, 2, 2 and 2 ms; the second slice yields after 2 ms, which is less than half.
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
    long[] overrun = {0};
    Iterator<T> rest = items.iterator();
    MessageChannel<Object> channel = new MessageChannel<>();
    Runnable slice =
        () -> {
          long end = now() + Math.max(Math.max(1, budgetMs / 2), budgetMs - overrun[0]);
          long fullEnd = now() + budgetMs;
          try {
            while (rest.hasNext() && now() < end) {
              T item = rest.next();
              K key = keyOf.apply(item);
              groups.computeIfAbsent(key, k -> new ArrayList<>()).add(item);
            }
          } catch (RuntimeException error) {
            result.reject(error);
            return;
          }
          overrun[0] = Math.max(0, now() - fullEnd);
          if (rest.hasNext()) {
            channel.port2().postMessage(null);
          } else {
            result.resolve(groups);
          }
        };
    channel.port1().onMessage(message -> slice.run());
    channel.port2().postMessage(null);
    return result.promise();
  }
}
