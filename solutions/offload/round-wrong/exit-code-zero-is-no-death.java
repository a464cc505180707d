// Breaks worker-dies: an EXIT with code 0 is not treated as a death. Input: a heavy page, and a worker that closes its port and exits with 0 before it replies; the page stays pending after EXIT, until close().
package course.offload;

import static sixphase.js.Globals.*;

import java.util.LinkedHashMap;
import java.util.Map;
import sixphase.contracts.offload.OffloadContract;
import sixphase.js.*;
import sixphase.node.Worker;

public class Offload implements OffloadContract {
  @Override
  public Renderer start(Tools tools, int maxRows) {
    Template template = tools.compile();
    return new Renderer() {
      private final Map<Integer, Deferred<String>> owed = new LinkedHashMap<>();
      private Worker<Order, Reply> worker;
      private int nextId;
      private boolean closed;

      @Override
      public Promise<String> render(Page page) {
        if (closed) {
          return Promise.reject(new IllegalStateException("closed"));
        }
        if (page.rows() <= maxRows) {
          return Promise.attempt(() -> Promise.resolve(template.render(page)));
        }
        if (worker == null) {
          startWorker();
        }
        Deferred<String> answer = Promise.withResolvers();
        int id = nextId++;
        owed.put(id, answer);
        worker.postMessage(new Order(id, page));
        return answer.promise();
      }

      private void startWorker() {
        Worker<Order, Reply> started = tools.startWorker();
        worker = started;
        started.onMessage(this::settle);
        started.on(Worker.ERROR, error -> lost(started, error));
        started.on(
            Worker.EXIT,
            code -> {
              if (code != 0) {
                lost(started, new IllegalStateException("exit " + code));
              }
            });
      }

      private void settle(Reply reply) {
        Deferred<String> answer = owed.remove(reply.id());
        if (answer == null) {
          return;
        }
        if (reply.error() != null) {
          answer.reject(reply.error());
        } else {
          answer.resolve(reply.html());
        }
      }

      private void lost(Worker<Order, Reply> dead, RuntimeException why) {
        if (worker != dead) {
          return;
        }
        worker = null;
        owed.values().forEach(answer -> answer.reject(why));
        owed.clear();
      }

      @Override
      public void close() {
        closed = true;
        if (worker != null) {
          worker.terminate();
          lost(worker, new IllegalStateException("closed"));
        }
      }
    };
  }
}
