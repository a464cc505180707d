// Breaks new-worker: a death with no pages owed is taken for one that was already dealt with, so the dead worker is kept. Input: a heavy page is answered, the idle worker crashes at 20, and a heavy page comes at 50; it goes to the dead worker and stays pending until close().
package course.offload;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.offload.*;
import sixphase.js.*;
import sixphase.node.Worker;

public class Offload implements OffloadContract {
  @Override
  public Renderer start(Tools tools, int maxRows) {
    return new Renderer() {
      private final Map<Integer, Deferred<String>> owed = new LinkedHashMap<>();
      private Template template;
      private Worker<Order, Reply> worker;
      private int nextId;
      private boolean closed;

      @Override
      public Promise<String> render(Page page) {
        if (closed) {
          return Promise.reject(new IllegalStateException("closed"));
        }
        if (page.rows() <= maxRows) {
          if (template == null) {
            template = tools.compile();
          }
          return new Promise<>((resolve, reject) -> resolve.accept(template.render(page)));
        }
        if (worker == null) {
          hire();
        }
        Deferred<String> result = Promise.withResolvers();
        int id = nextId++;
        owed.put(id, result);
        worker.postMessage(new Order(id, page));
        return result.promise();
      }

      private void hire() {
        Worker<Order, Reply> hired = tools.startWorker();
        worker = hired;
        hired.onMessage(this::answer);
        hired.on(Worker.ERROR, error -> died(hired, error));
        hired.on(Worker.EXIT, code -> died(hired, new IllegalStateException("exit " + code)));
      }

      private void answer(Reply reply) {
        Deferred<String> result = owed.remove(reply.id());
        if (result == null) {
          return;
        }
        if (reply.error() != null) {
          result.reject(reply.error());
        } else {
          result.resolve(reply.html());
        }
      }

      private void died(Worker<Order, Reply> dead, RuntimeException error) {
        // Nothing to do for an old worker, or if no page is waiting.
        if (dead != worker || owed.isEmpty()) {
          return;
        }
        worker = null;
        rejectAll(error);
      }

      private void rejectAll(RuntimeException error) {
        owed.values().forEach(result -> result.reject(error));
        owed.clear();
      }

      @Override
      public void close() {
        closed = true;
        if (worker != null) {
          worker.terminate();
          worker = null;
        }
        rejectAll(new IllegalStateException("closed"));
      }
    };
  }
}
