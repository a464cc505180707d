// Breaks budget: only the first slice goes by the clock, and later ones take as many items. Input: budget 5, five items of 1 ms and then five of 4 ms; the second slice takes all five and lasts 20 ms.
package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.LinkedHashMap;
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
    return async(
        () -> {
          Map<K, List<T>> groups = new LinkedHashMap<>();
          long start = now();
          int perSlice = 0;
          int inSlice = 0;
          for (T item : items) {
            if (perSlice == 0 && now() - start >= budgetMs) {
              // The first slice shows how many items fit the budget.
              perSlice = inSlice;
            }
            if (perSlice > 0 && inSlice == perSlice) {
              await(nextTask());
              inSlice = 0;
            }
            groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
            inSlice++;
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
