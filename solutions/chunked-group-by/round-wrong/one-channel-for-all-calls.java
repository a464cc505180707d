// Breaks groups: all calls share one channel, and a second call replaces the first one's handler. Input: two calls in one macrotask, each with six 2 ms items and budget 5; the first promise never settles.
package course.chunkedgroupby;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.browser.MessageChannel;
import sixphase.contracts.chunkedgroupby.*;
import sixphase.js.*;

public class ChunkedGroupBy implements ChunkedGroupByContract {
  private MessageChannel<Object> channel;

  @Override
  public <T, K> Promise<Map<K, List<T>>> groupBy(
      List<T> items, Function<T, K> keyOf, int budgetMs) {
    return async(
        () -> {
          Map<K, List<T>> groups = new LinkedHashMap<>();
          await(nextTask());
          long began = now();
          for (T item : items) {
            if (now() - began >= budgetMs) {
              await(nextTask());
              began = now();
            }
            groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
          }
          return groups;
        });
  }

  private Promise<Void> nextTask() {
    Deferred<Void> woken = Promise.withResolvers();
    if (channel == null) {
      channel = new MessageChannel<>();
    }
    channel.port1().onMessage(message -> woken.resolve(null));
    channel.port2().postMessage(null);
    return woken.promise();
  }
}
