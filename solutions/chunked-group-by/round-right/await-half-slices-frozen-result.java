package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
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
    Iterator<T> rest = new LinkedList<>(items).iterator();
    Supplier<Map<K, List<T>>> body =
        () -> {
          Map<K, List<T>> groups = new Hashtable<>();
          await(nextTask());
          while (rest.hasNext()) {
            long began = now();
            while (rest.hasNext() && 2 * (now() - began) < budgetMs) {
              T item = rest.next();
              K key = keyOf.apply(item);
              groups.computeIfAbsent(key, unused -> new Vector<>()).add(item);
            }
            await(nextTask());
          }
          groups.replaceAll((key, group) -> Collections.unmodifiableList(group));
          return Map.copyOf(groups);
        };
    return async(body);
  }

  private static Promise<Void> nextTask() {
    Deferred<Void> arrived = Promise.withResolvers();
    MessageChannel<String> channel = new MessageChannel<>();
    channel.port1().postMessage("go");
    channel.port1().close();
    channel.port2().onMessage(message -> arrived.resolve(null));
    return arrived.promise();
  }
}
