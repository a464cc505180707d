package course.offload;

import static sixphase.js.Globals.*;

import java.util.TreeMap;
import sixphase.contracts.offload.OffloadContract;
import sixphase.js.*;
import sixphase.node.Worker;

public class Offload implements OffloadContract {
  @Override
  public Renderer start(Tools tools, int maxRows) {
    return new Renderer() {
      private Template template;
      private Session session;
      private boolean closed;

      @Override
      public Promise<String> render(Page page) {
        return async(
            () -> {
              if (closed) {
                throw new AbortError();
              }
              if (page.rows() <= maxRows) {
                if (template == null) {
                  template = tools.compile();
                }
                return template.render(page);
              }
              if (session == null || session.over) {
                session = new Session(tools.startWorker());
              }
              Reply reply = await(session.ask(page));
              if (reply.error() != null) {
                throw reply.error();
              }
              return reply.html();
            });
      }

      @Override
      public void close() {
        closed = true;
        if (session != null) {
          session.end(new AbortError());
        }
      }
    };
  }

  /** One worker and the replies that it owes. */
  private static final class Session {
    private final Worker<Order, Reply> worker;
    private final TreeMap<Integer, Deferred<Reply>> owed = new TreeMap<>();
    private boolean over;

    Session(Worker<Order, Reply> worker) {
      this.worker = worker;
      worker.onMessage(
          reply -> {
            Deferred<Reply> waiter = owed.remove(reply.id());
            if (waiter != null) {
              waiter.resolve(reply);
            }
          });
      worker.on(Worker.ERROR, error -> end(new IllegalStateException("worker failed", error)));
      worker.once(Worker.EXIT, code -> end(new IllegalStateException("worker exit " + code)));
    }

    Promise<Reply> ask(Page page) {
      // An id is used again only after its reply has come.
      int id = owed.isEmpty() ? 0 : owed.lastKey() + 1;
      Deferred<Reply> waiter = Promise.withResolvers();
      owed.put(id, waiter);
      worker.postMessage(new Order(id, page));
      return waiter.promise();
    }

    void end(RuntimeException why) {
      if (over) {
        return;
      }
      over = true;
      worker.terminate();
      while (!owed.isEmpty()) {
        owed.pollLastEntry().getValue().reject(why);
      }
    }
  }
}
