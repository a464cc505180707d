// One async function starts the items, and waits for a bell when no slot is free.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    class Board {
      int running;
      RuntimeException failure;
      Deferred<Void> bell = Promise.withResolvers();

      void waitForFewerThan(int count) {
        while (failure == null && running >= count) {
          bell = Promise.withResolvers();
          await(bell.promise());
        }
        if (failure != null) {
          throw failure;
        }
      }
    }
    List<T> todo = new ArrayList<>(items);
    return async(() -> {
      if (limit < 1) {
        throw new TypeError("limit " + limit);
      }
      Board board = new Board();
      AtomicReferenceArray<R> values = new AtomicReferenceArray<>(todo.size());
      for (int i = 0; i < todo.size(); i++) {
        int index = i;
        board.waitForFewerThan(limit);
        board.running++;
        mapper.apply(todo.get(i)).thenAccept(value -> {
          values.set(index, value);
          board.running--;
          board.bell.resolve(null);
        }, error -> {
          board.failure = Objects.requireNonNullElse(board.failure, error);
          board.bell.resolve(null);
        });
      }
      board.waitForFewerThan(1);
      return IntStream.range(0, values.length()).mapToObj(values::get).toList();
    });
  }
}
