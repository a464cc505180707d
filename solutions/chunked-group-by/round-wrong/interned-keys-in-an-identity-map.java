// Breaks groups: keys are interned and the result is an identity map, so an equal key finds no group. Input: items 1 and 2 with keyOf giving new String("a"); the map prints {a=[1, 2]}, but get("a") is null.
package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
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
    Map<K, List<T>> groups = new IdentityHashMap<>();
    // One object stands for all equal keys, so the groups need no equals.
    Map<K, K> interned = new HashMap<>();
    Iterator<T> rest = items.iterator();
    MessageChannel<Object> channel = new MessageChannel<>();
    Runnable slice =
        () -> {
          long end = now() + budgetMs;
          try {
            while (rest.hasNext() && now() < end) {
              T item = rest.next();
              K key = interned.computeIfAbsent(keyOf.apply(item), k -> k);
              groups.computeIfAbsent(key, k -> new ArrayList<>()).add(item);
            }
          } catch (RuntimeException error) {
            result.reject(error);
            return;
          }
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
