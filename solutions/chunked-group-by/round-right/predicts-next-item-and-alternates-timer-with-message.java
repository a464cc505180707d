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
    Job<T, K> job =
        new Job<>(items.iterator(), keyOf, budgetMs, new HashMap<>(), Promise.withResolvers());
    job.slice(false);
    return job.result().promise();
  }

  private record Job<T, K>(
      Iterator<T> rest,
      Function<T, K> keyOf,
      long budget,
      Map<K, List<T>> groups,
      Deferred<Map<K, List<T>>> result) {
    void slice(boolean useTimer) {
      long began = now();
      long lastCost = 0;
      try {
        // The last cost is part of the time spent, so this stops at half the budget or later.
        while (rest.hasNext() && now() - began + lastCost < budget) {
          long before = now();
          T item = rest.next();
          groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
          lastCost = now() - before;
        }
      } catch (RuntimeException error) {
        result.reject(error);
        return;
      }
      if (!rest.hasNext()) {
        result.resolve(groups);
      } else if (useTimer) {
        // This timer is set from a message, so it is never nested or clamped.
        setTimeout(() -> slice(false), 0);
      } else {
        nextTask().thenRun(() -> slice(true));
      }
    }
  }

  private static Promise<Void> nextTask() {
    Deferred<Void> woken = Promise.withResolvers();
    MessageChannel<Object> channel = new MessageChannel<>();
    channel.port1().onMessage(message -> woken.resolve(null));
    channel.port2().postMessage(null);
    return woken.promise();
  }
}
