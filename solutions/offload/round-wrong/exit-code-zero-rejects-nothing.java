// Breaks worker-dies: only an exit code other than 0 counts as a failure. Input: the worker takes a heavy page and ends with EXIT 0 and no reply; that page is still pending after EXIT.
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
        hired.on(
            Worker.EXIT,
            code -> {
              if (code != 0) {
                died(hired, new IllegalStateException("exit " + code));
              } else if (hired == worker) {
                worker = null;
              }
            });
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
        if (dead != worker) {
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
