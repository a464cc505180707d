// Breaks no-delay: the first slice waits for an idle callback, and one that is asked for in idle time comes only in the next idle period. Input: groupBy called from an idle callback at 0 ms on a still page, three rows of 2 ms, budget 5; it fulfils at 56 instead of 6.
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
    Job<T, K> job = new Job<>(items, keyOf, budgetMs);
    job.channel.port1().onMessage(message -> job.slice());
    // Begin once the page has dealt with what is urgent.
    if (hasIdleCallbacks()) {
      requestIdleCallback(deadline -> job.channel.port2().postMessage(null));
    } else {
      job.channel.port2().postMessage(null);
    }
    return job.result.promise();
  }

  private static final class Job<T, K> {
    final MessageChannel<Object> channel = new MessageChannel<>();
    final Deferred<Map<K, List<T>>> result = Promise.withResolvers();
    private final Iterator<T> rest;
    private final Function<T, K> keyOf;
    private final int budgetMs;
    private Map<K, List<T>> groups = new LinkedHashMap<>();

    Job(List<T> items, Function<T, K> keyOf, int budgetMs) {
      this.rest = new ArrayList<>(items).iterator();
      this.keyOf = keyOf;
      this.budgetMs = budgetMs;
    }

    void slice() {
      long began = now();
      try {
        while (rest.hasNext() && now() - began < budgetMs) {
          T item = rest.next();
          file(keyOf.apply(item), item);
        }
      } catch (RuntimeException error) {
        result.reject(error);
        return;
      }
      if (rest.hasNext()) {
        channel.port2().postMessage(null);
      } else {
        result.resolve(groups);
      }
    }

    private void file(K key, T item) {
      groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(item);
    }
  }
}
