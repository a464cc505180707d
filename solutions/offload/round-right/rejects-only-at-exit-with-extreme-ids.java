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
      private int nextId = Integer.MAX_VALUE;
      private RuntimeException lastError;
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
        // Ids wrap round, and stay distinct.
        int id = nextId++;
        owed.put(id, result);
        worker.postMessage(new Order(id, page));
        return result.promise();
      }

      private void hire() {
        Worker<Order, Reply> hired = tools.startWorker();
        worker = hired;
        hired.onMessage(this::answer);
        hired.on(Worker.ERROR, error -> lastError = error);
        hired.once(Worker.EXIT, code -> exited(code));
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

      private void exited(int code) {
        worker = null;
        rejectAll(new IllegalStateException("exit " + code, lastError));
        lastError = null;
      }

      private void rejectAll(RuntimeException error) {
        owed.values().forEach(result -> result.reject(error));
        owed.clear();
      }

      @Override
      public void close() {
        closed = true;
        if (worker != null) {
          // The EXIT event rejects what is owed.
          worker.terminate();
        }
      }
    };
  }
}
