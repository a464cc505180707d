// Breaks results: values are kept for each distinct promise but read by position among all tasks. Input: items [x, x, y], limit 2, and a caching mapper that returns one promise for both x. All succeed, yet the promise rejects with an IndexOutOfBoundsException.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.mappool.*;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("the limit is below 1"));
    }
    Deferred<List<R>> result = Promise.withResolvers();
    new Object() {
      final List<Promise<R>> tasks = new ArrayList<>();
      int next;
      int done;
      boolean failed;

      void fill() {
        while (!failed && next < items.size() && next - done < limit) {
          try {
            start(next++);
          } catch (RuntimeException error) {
            fail(error);
          }
        }
        if (done == items.size()) {
          finish();
        }
      }

      void start(int index) {
        Promise<R> task = mapper.apply(items.get(index));
        tasks.add(task);
        task.thenAccept(value -> {
          done++;
          fill();
        }, this::fail);
      }

      // A cache may give one promise twice, so each is read only once.
      void finish() {
        Promise<List<R>> found = Promise.all(new ArrayList<>(new LinkedHashSet<>(tasks)));
        result.resolveWith(
            found.then(values -> tasks.stream().map(task -> values.get(tasks.indexOf(task))).toList()));
      }

      void fail(RuntimeException error) {
        failed = true;
        result.reject(error);
      }
    }.fill();
    return result.promise();
  }
}
