package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import sixphase.contracts.abortablepool.AbortablePoolContract;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("limit must be positive: " + limit));
    }
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<List<R>> outcome = Promise.withResolvers();
    Map<Integer, AbortController> inFlight = new LinkedHashMap<>();
    Map<Integer, R> finished = new TreeMap<>();

    final class Supervisor implements Runnable {
      private int started;
      private boolean closed;

      /** The abort listener. */
      @Override
      public void run() {
        fail(signal.reason());
      }

      void schedule() {
        while (!closed && inFlight.size() < limit && started < items.size()) {
          launch(started++);
        }
        if (finished.size() == items.size() && close()) {
          outcome.resolve(new ArrayList<>(finished.values()));
        }
      }

      void launch(int index) {
        AbortController own = new AbortController();
        inFlight.put(index, own);
        try {
          mapper.apply(items.get(index), own.signal()).thenAccept(
              value -> {
                inFlight.remove(index);
                finished.put(index, value);
                schedule();
              },
              error -> {
                inFlight.remove(index);
                fail(error);
              });
        } catch (RuntimeException thrown) {
          fail(thrown);
        }
      }

      void fail(RuntimeException error) {
        if (close()) {
          System.out.println("stopping " + inFlight.size() + " tasks");
          outcome.reject(error);
          List.copyOf(inFlight.values()).forEach(task -> task.abort(new AbortError(error)));
        }
      }

      boolean close() {
        boolean wasOpen = !closed;
        closed = true;
        signal.removeEventListener(this);
        return wasOpen;
      }
    }

    Supervisor supervisor = new Supervisor();
    signal.addEventListener(supervisor);
    supervisor.schedule();
    return outcome.promise();
  }
}
