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
    List<T> rows = new ArrayList<>(items);
    List<K> keys = new ArrayList<>();
    Deferred<Map<K, List<T>>> result = Promise.withResolvers();
    MessageChannel<Runnable> channel = new MessageChannel<>();
    channel.port2().onMessage(Runnable::run);
    Runnable finish =
        () -> {
          channel.port1().close();
          channel.port2().close();
          Map<K, List<T>> groups = new LinkedHashMap<>();
          for (int i = rows.size() - 1; i >= 0; i--) {
            groups.computeIfAbsent(keys.get(i), key -> new LinkedList<>()).add(0, rows.get(i));
          }
          groups.replaceAll((key, group) -> Collections.unmodifiableList(group));
          result.resolve(Collections.unmodifiableMap(groups));
        };
    Runnable slice =
        new Runnable() {
          @Override
          public void run() {
            long began = now();
            try {
              while (keys.size() < rows.size() && now() - began < budgetMs) {
                keys.add(keyOf.apply(rows.get(keys.size())));
              }
            } catch (RuntimeException error) {
              result.reject(error);
              return;
            }
            channel.port1().postMessage(keys.size() < rows.size() ? this : finish);
          }
        };
    channel.port1().postMessage(slice);
    return result.promise();
  }
}
