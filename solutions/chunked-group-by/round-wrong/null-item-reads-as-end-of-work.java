// Breaks groups: the work list is polled until it gives null, so a null item ends the job. Input: items a, null, b with String::valueOf as keyOf; the map holds only a.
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
    Queue<T> todo = new LinkedList<>(items);
    return async(
        () -> {
          Map<K, List<T>> groups = new LinkedHashMap<>();
          await(nextTask());
          long began = now();
          T item;
          while ((item = todo.poll()) != null) {
            if (now() - began >= budgetMs) {
              await(nextTask());
              began = now();
            }
            groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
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
