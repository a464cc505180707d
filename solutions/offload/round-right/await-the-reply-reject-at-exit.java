package course.offload;

import static sixphase.js.Globals.*;
import java.util.ArrayDeque;
import java.util.Deque;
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
      final Map<Integer, Deferred<Reply>> owed = new LinkedHashMap<>();
      final Deque<Order> unsent = new ArrayDeque<>();
      Worker<Order, Reply> worker;
      boolean starting;
      boolean closed;
      int nextId;

      @Override
      public Promise<String> render(Page page) {
        return async(
            () -> {
              if (closed) {
                throw new IllegalStateException("The renderer is closed.");
              }
              if (page.rows() <= maxRows) {
                return template.render(page);
              }
              Reply reply = await(ask(page));
              if (reply.error() != null) {
                throw reply.error();
              }
              return reply.html();
            });
      }

      Promise<Reply> ask(Page page) {
        Deferred<Reply> reply = Promise.withResolvers();
        Order order = new Order(nextId++, page);
        owed.put(order.id(), reply);
        unsent.add(order);
        if (worker == null && !starting) {
          hire();
        }
        while (worker != null && !unsent.isEmpty()) {
          worker.postMessage(unsent.poll());
        }
        return reply.promise();
      }

      void hire() {
        starting = true;
        worker = tools.startWorker();
        starting = false;
        worker.onMessage(
            reply -> {
              Deferred<Reply> asked = owed.remove(reply.id());
              if (asked != null) {
                asked.resolve(reply);
              }
            });
        // EXIT always follows an ERROR, and does the work.
        worker.on(Worker.ERROR, error -> {});
        worker.on(
            Worker.EXIT,
            code -> {
              worker = null;
              rejectAll("The worker has exited.");
            });
        if (closed) {
          worker.terminate();
        }
      }

      void rejectAll(String why) {
        owed.values().forEach(reply -> reply.reject(new IllegalStateException(why)));
        owed.clear();
        unsent.clear();
      }

      @Override
      public void close() {
        closed = true;
        rejectAll("The renderer is closed.");
        if (worker != null) {
          worker.terminate();
        }
      }
    };
  }
}
