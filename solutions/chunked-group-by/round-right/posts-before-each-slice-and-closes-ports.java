package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Iterator;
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
    Deferred<Map<K, List<T>>> result = Promise.withResolvers();
    Map<K, List<T>> groups = new LinkedHashMap<>();
    Iterator<T> rest = items.iterator();
    MessageChannel<String> channel = new MessageChannel<>();
    Runnable close =
        () -> {
          channel.port1().close();
          channel.port2().close();
        };
    Runnable slice =
        () -> {
          // The message is dropped if this slice closes the ports.
          channel.port1().postMessage("next");
          long end = System.nanoTime() + budgetMs * 1_000_000L;
          try {
            while (rest.hasNext() && System.nanoTime() - end < 0) {
              T item = rest.next();
              groups.computeIfAbsent(keyOf.apply(item), key -> new ArrayList<>()).add(item);
            }
          } catch (RuntimeException error) {
            close.run();
            result.reject(error);
            return;
          }
          if (!rest.hasNext()) {
            close.run();
            result.resolve(groups);
          }
        };
    channel.port2().onMessage(message -> slice.run());
    slice.run();
    return result.promise();
  }
}
