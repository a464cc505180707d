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
          Map<K, List<T>> groups = new HashMap<>();
          Iterator<T> rest = items.iterator();
          while (rest.hasNext()) {
            await(nextTask());
            await(nextTask());
            long began = now();
            while (rest.hasNext() && 2 * (now() - began) < budgetMs) {
              T item = rest.next();
              groups.computeIfAbsent(keyOf.apply(item), key -> new LinkedList<>()).add(item);
            }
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
