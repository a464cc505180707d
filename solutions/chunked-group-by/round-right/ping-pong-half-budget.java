package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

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
  private enum Ball { PING, PONG }

  private static final class Job<T, K> {
    final Deferred<Map<K, List<T>>> result = Promise.withResolvers();
    final MessageChannel<Ball> channel = new MessageChannel<>();
    final Map<K, List<T>> groups = new HashMap<>();
    final Iterator<T> rest;
    final Function<T, K> keyOf;
    final long sliceMs;

    Job(List<T> items, Function<T, K> keyOf, int budgetMs) {
      this.rest = items.iterator();
      this.keyOf = keyOf;
      // Half of the budget, rounded up.
      this.sliceMs = (budgetMs + 1L) / 2;
      channel.port1().onMessage(this::slice);
      channel.port2().onMessage(this::slice);
    }

    void serve(Ball ball) {
      switch (ball) {
        case PING -> channel.port1().postMessage(Ball.PONG);
        case PONG -> channel.port2().postMessage(Ball.PING);
      }
    }

    void slice(Ball ball) {
      long spent = 0;
      try {
        while (rest.hasNext()) {
          if (spent >= sliceMs) {
            serve(ball);
            return;
          }
          T item = rest.next();
          long before = now();
          K key = keyOf.apply(item);
          spent += now() - before;
          groups.putIfAbsent(key, new LinkedList<>());
          groups.get(key).add(item);
        }
        result.resolve(Collections.unmodifiableMap(groups));
      } catch (RuntimeException error) {
        result.reject(error);
      }
      channel.port1().close();
      channel.port2().close();
    }
  }

  @Override
  public <T, K> Promise<Map<K, List<T>>> groupBy(
      List<T> items, Function<T, K> keyOf, int budgetMs) {
    Job<T, K> job = new Job<>(items, keyOf, budgetMs);
    job.serve(Ball.PING);
    return job.result.promise();
  }
}
