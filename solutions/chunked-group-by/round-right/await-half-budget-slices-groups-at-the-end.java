package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.HashMap;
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
    List<T> rows = new ArrayList<>(items);
    return async(
        () -> {
          List<K> keys = new ArrayList<>();
          while (keys.size() < rows.size()) {
            await(nextTask());
            long start = now();
            while (keys.size() < rows.size() && 2 * (now() - start) < budgetMs) {
              keys.add(keyOf.apply(rows.get(keys.size())));
            }
          }
          await(nextTask());
          Map<K, List<T>> groups = new HashMap<>();
          for (int i = rows.size() - 1; i >= 0; i--) {
            groups.computeIfAbsent(keys.get(i), key -> new LinkedList<>()).add(0, rows.get(i));
          }
          return groups;
        });
  }

  private static Promise<Void> nextTask() {
    Deferred<Void> woken = Promise.withResolvers();
    MessageChannel<Void> channel = new MessageChannel<>();
    channel.port1().onMessage(message -> woken.resolve(null));
    channel.port2().postMessage(null);
    return woken.promise();
  }
}
