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
    channel.port2().postMessage(null); // The first slice.
    return result.promise();
  }
}
