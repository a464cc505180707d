// Breaks siblings: the list of controllers is offered for reuse before it has been gone through. Input: three tasks, limit 3; task 2 fails at 5 ms, and task 0 calls mapPool again with one item when it is told to stop. The new call takes over the list, and task 1 is never told to stop.
package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.abortablepool.*;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  // A list that a failed pool no longer needs.
  private List<AbortController> spare;

  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("the limit is below 1"));
    }
    Deferred<List<R>> result = Promise.withResolvers();
    List<R> values = new ArrayList<>(Collections.nCopies(items.size(), null));
    List<AbortController> flying = spare == null ? new ArrayList<>() : spare;
    spare = null;
    flying.clear();
    var pool = new Object() {
      int next;
      int done;
      boolean failed;

      void fill() {
        while (!failed && next < items.size() && next - done < limit) {
          int index = next++;
          AbortController controller = new AbortController();
          flying.add(controller);
          try {
            mapper.apply(items.get(index), controller.signal()).thenAccept(value -> {
              if (!failed) {
                flying.remove(controller);
                values.set(index, value);
                done++;
                fill();
              }
            }, this::fail);
          } catch (RuntimeException error) {
            fail(error);
          }
        }
        if (done == items.size()) {
          result.resolve(values);
        }
      }

      void fail(RuntimeException error) {
        if (failed) {
          return;
        }
        failed = true;
        result.reject(error);
        spare = flying;
        for (int i = 0; i < flying.size(); i++) {
          flying.get(i).abort(error);
        }
      }
    };
    Runnable listener = () -> pool.fail(signal.reason());
    signal.addEventListener(listener);
    pool.fill();
    return result.promise().finallyRun(() -> signal.removeEventListener(listener));
  }
}
