// Breaks each-once: on a list without random access, an item is taken before the budget is checked, and is lost at the yield. Input: an unmodifiable LinkedList of 0 to 5, 2 ms each, budget 5; keyOf is never called for 3.
package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.browser.MessageChannel;
import sixphase.contracts.chunkedgroupby.ChunkedGroupByContract;
import sixphase.js.*;

public class ChunkedGroupBy implements ChunkedGroupByContract {
  @Override
  public <T, K> Promise<Map<K, List<T>>> groupBy(
      List<T> items, Function<T, K> keyOf, int budgetMs) {
    Deferred<Map<K, List<T>>> result = Promise.withResolvers();
    Map<K, List<T>> groups = new LinkedHashMap<>();
    // Indexing is slow on a linked list, so that gets an iterator.
    Iterator<T> rest = items instanceof RandomAccess ? null : items.iterator();
    int[] index = {0};
    MessageChannel<Object> channel = new MessageChannel<>();
    Runnable slice = () -> {
      long began = now();
      try {
        Consumer<T> file =
            item -> groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
        if (rest == null) {
          while (index[0] < items.size() && now() - began < budgetMs) {
            file.accept(items.get(index[0]++));
          }
        } else {
          while (rest.hasNext()) {
            T item = rest.next();
            if (now() - began >= budgetMs) break;
            file.accept(item);
          }
        }
      } catch (RuntimeException error) {
        result.reject(error);
        return;
      }
      if (rest == null ? index[0] < items.size() : rest.hasNext()) {
        channel.port2().postMessage(null);
      } else {
        result.resolve(groups);
      }
    };
    channel.port1().onMessage(message -> slice.run());
    channel.port2().postMessage(null); // The first slice.
    return result.promise();
  }
}
