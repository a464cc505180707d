package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedList;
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
    Duration half = Duration.ofMillis(budgetMs).dividedBy(2);
    Iterator<T> rest = items.stream().toList().iterator();
    return async(
        () -> {
          Map<K, List<T>> groups = new HashMap<>();
          do {
            await(nextTask());
            await(nextTask());
            long start = System.nanoTime();
            while (rest.hasNext() && System.nanoTime() - start < half.toNanos()) {
              T item = rest.next();
              groups.computeIfAbsent(keyOf.apply(item), key -> new LinkedList<>()).add(item);
            }
          } while (rest.hasNext());
          await(nextTask());
          groups.replaceAll((key, group) -> Collections.unmodifiableList(group));
          return Collections.unmodifiableMap(groups);
        });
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
