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
    return async(() -> {
      Map<K, List<T>> groups = new HashMap<>();
      await(nextTask());
      long began = now();
      for (T item : items) {
        if (now() - began >= budgetMs) {
          await(nextTask());
          began = now();
        }
        K key = keyOf.apply(item);
        groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(item);
      }
      return groups;
    });
  }

  private static Promise<Void> nextTask() {
    Deferred<Void> arrived = Promise.withResolvers();
    MessageChannel<Object> channel = new MessageChannel<>();
    channel.port1().onMessage(message -> arrived.resolve(null));
    channel.port2().postMessage(null);
    return arrived.promise();
  }
}
