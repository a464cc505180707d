package course.chunkedgroupby;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sixphase.browser.MessageChannel;
import sixphase.contracts.chunkedgroupby.ChunkedGroupByContract;
import sixphase.js.*;

public class ChunkedGroupBy implements ChunkedGroupByContract {
  @Override
  public <T, K> Promise<Map<K, List<T>>> groupBy(
      List<T> items, Function<T, K> keyOf, int budgetMs) {
    return async(
        () -> {
          List<K> keys = new ArrayList<>();
          while (keys.size() < items.size()) {
            await(nextMacrotask());
            long began = now();
            do {
              keys.add(keyOf.apply(items.get(keys.size())));
            } while (keys.size() < items.size() && now() - began < budgetMs);
          }
          return zip(keys, items);
        });
  }

  private static <T, K> Map<K, List<T>> zip(List<K> keys, List<T> items) {
    return IntStream.range(0, keys.size())
        .boxed()
        .collect(
            Collectors.groupingBy(keys::get, Collectors.mapping(items::get, Collectors.toList())));
  }

  private static Promise<String> nextMacrotask() {
    return new Promise<>(
        (resolve, reject) -> {
          MessageChannel<String> channel = new MessageChannel<>();
          channel.port2().onMessage(resolve);
          channel.port1().postMessage("go");
        });
  }
}
