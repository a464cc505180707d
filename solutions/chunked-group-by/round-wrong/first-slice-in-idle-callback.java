// Breaks no-delay: the first slice waits for an idle callback, which comes only in the next idle period if the call is made during one. Input: groupBy of 3 items of 2 ms, called from an idle callback on a still page; it takes 56 ms, not 6.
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
    Iterator<T> rest = items.iterator();
    MessageChannel<Object> channel = new MessageChannel<>();
    Runnable slice = () -> {
      long began = now();
      try {
        while (rest.hasNext() && now() - began < budgetMs) {
          T item = rest.next();
          groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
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
    if (hasIdleCallbacks() && !items.isEmpty()) {
      // Let what is already queued go first.
      requestIdleCallback(deadline -> channel.port2().postMessage(null));
    } else {
      channel.port2().postMessage(null);
    }
    return result.promise();
  }
}
