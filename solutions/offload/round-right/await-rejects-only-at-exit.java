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
    Template template = tools.compile();
    return new Renderer() {
      private Shift shift;
      private boolean closed;

      @Override
      public Promise<String> render(Page page) {
        Supplier<String> body =
            () -> {
              if (closed) {
                throw new AbortError();
              }
              if (page.rows() <= maxRows) {
                return template.render(page);
              }
              Reply reply = await(send(page));
              if (reply.error() != null) {
                throw reply.error();
              }
              return reply.html();
            };
        return async(body);
      }

      private Promise<Reply> send(Page page) {
        boolean fresh = shift == null;
        if (fresh) {
          shift = new Shift();
        }
        Shift mine = shift;
        Deferred<Reply> reply = Promise.withResolvers();
        int id = mine.nextId--;
        mine.owed.put(id, reply);
        mine.unsent.add(new Order(id, page));
        if (fresh) {
          hire(mine);
        }
        while (mine.worker != null && !mine.unsent.isEmpty()) {
          mine.worker.postMessage(mine.unsent.remove());
        }
        return reply.promise();
      }

      private void hire(Shift mine) {
        Worker<Order, Reply> worker = tools.startWorker();
        mine.worker = worker;
        worker.onMessage(
            reply ->
                Optional.ofNullable(mine.owed.remove(reply.id())).ifPresent(d -> d.resolve(reply)));
        worker.once(Worker.ERROR, error -> log("the worker has crashed"));
        worker.once(
            Worker.EXIT,
            code -> {
              shift = null;
              RuntimeException gone = new IllegalStateException("worker exit " + code);
              mine.owed.values().forEach(d -> d.reject(gone));
              mine.owed.clear();
            });
        if (closed) {
          worker.terminate();
        }
      }

      @Override
      public void close() {
        closed = true;
        if (shift != null && shift.worker != null) {
          shift.worker.terminate();
        }
      }
    };
  }

  /** One worker and what it owes. */
  private static final class Shift {
    final Map<Integer, Deferred<Reply>> owed = new TreeMap<>();
    final Queue<Order> unsent = new ArrayDeque<>();
    Worker<Order, Reply> worker;
    int nextId = Integer.MAX_VALUE;
  }
}
