package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.time.Duration;
import java.util.*;
import java.util.function.*;
import sixphase.browser.MessageChannel;
import sixphase.contracts.chunkedgroupby.*;
import sixphase.js.*;

public class ChunkedGroupBy implements ChunkedGroupByContract {
  @Override
  public <T, K> Promise<Map<K, List<T>>> groupBy(
      List<T> items, Function<T, K> keyOf, int budgetMs) {
    List<T> rows = items.stream().toList();
    List<K> keys = new ArrayList<>();
    Deferred<Map<K, List<T>>> result = Promise.withResolvers();
    MessageChannel<Integer> channel = new MessageChannel<>();

    class Slice implements Runnable {
      private final long began = now();

      @Override
      public void run() {
        if (keys.size() == rows.size()) {
          Map<K, List<T>> groups = new LinkedHashMap<>();
          for (int i = rows.size() - 1; i >= 0; i--) {
            groups.computeIfAbsent(keys.get(i), key -> new LinkedList<>()).add(0, rows.get(i));
          }
          result.resolve(groups);
        } else if (Duration.ofMillis(now() - began).minusMillis(budgetMs).isNegative()) {
          try {
            keys.add(keyOf.apply(rows.get(keys.size())));
            queueMicrotask(this);
          } catch (RuntimeException error) {
            result.reject(error);
          }
        } else {
          log("yielding before row " + keys.size());
          channel.port1().postMessage(keys.size());
        }
      }
    }

    channel.port2().onMessage(channel.port2()::postMessage);
    channel.port1().onMessage(row -> new Slice().run());
    channel.port1().postMessage(0);
    return result.promise();
  }
}
