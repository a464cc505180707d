package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.Hashtable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Vector;
import java.util.function.Function;
import sixphase.browser.MessageChannel;
import sixphase.contracts.chunkedgroupby.ChunkedGroupByContract;
import sixphase.js.*;

public class ChunkedGroupBy implements ChunkedGroupByContract {
  @Override
  public <T, K> Promise<Map<K, List<T>>> groupBy(
      List<T> items, Function<T, K> keyOf, int budgetMs) {
    Deferred<Map<K, List<T>>> result = Promise.withResolvers();
    new Object() {
      final Iterator<T> rest = items.listIterator();
      final Map<K, List<T>> groups = new Hashtable<>();
      final MessageChannel<Void> channel = new MessageChannel<>();
      long sliceStart;

      void begin() {
        // A timer that a message sets is not nested, so it is never clamped.
        channel.port1().onMessage(message -> setTimeout(this::slice, 0));
        channel.port2().postMessage(null);
      }

      void slice() {
        sliceStart = now();
        step();
      }

      void step() {
        if (!rest.hasNext()) {
          System.out.printf("%d groups%n", groups.size());
          result.resolve(groups);
        } else if (now() - sliceStart >= budgetMs) {
          channel.port2().postMessage(null);
        } else {
          T item = rest.next();
          try {
            groups.computeIfAbsent(keyOf.apply(item), key -> new Vector<>()).add(item);
            queueMicrotask(this::step);
          } catch (RuntimeException error) {
            result.reject(error);
          }
        }
      }
    }.begin();
    return result.promise();
  }
}
