// Breaks new-worker: the old worker's EXIT rejects the pages of its successor and forgets it. Input: the worker dies with ERROR, and the rejection handler renders a heavy page again; the old EXIT rejects that page, which the new worker would have answered.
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
        started.on(Worker.ERROR, error -> lost(error));
        started.on(Worker.EXIT, code -> lost(new IllegalStateException("exit " + code)));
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

      private void lost(RuntimeException why) {
        worker = null;
        owed.values().forEach(answer -> answer.reject(why));
        owed.clear();
      }

      @Override
      public void close() {
        closed = true;
        if (worker != null) {
          worker.terminate();
          lost(new IllegalStateException("closed"));
        }
      }
    };
  }
}
