package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    return async(() -> {
      if (limit <= 0) throw new IllegalArgumentException("limit: " + limit);
      ListIterator<T> cursor = items.listIterator();
      Map<Integer, R> byIndex = new TreeMap<>();
      boolean[] broken = {false};
      Runnable worker = () -> {
        try {
          while (!broken[0] && cursor.hasNext()) {
            int index = cursor.nextIndex();
            R result = await(mapper.apply(cursor.next()));
            byIndex.put(index, result);
          }
        } catch (RuntimeException e) {
          broken[0] = true;
          throw e;
        }
      };
      List<Promise<Void>> crew = new ArrayList<>();
      while (crew.size() < limit && cursor.hasNext() && !broken[0]) crew.add(async(worker));
      await(Promise.all(crew));
      return byIndex.values().stream().toList();
    });
  }
}
