package course.offload;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sixphase.contracts.offload.OffloadContract;
import sixphase.js.*;
import sixphase.node.Worker;

public class Offload implements OffloadContract {
  /** One worker and the pages that it owes. An order's id is its place in the list. */
  private static final class Shift {
    final List<Deferred<String>> tickets = new ArrayList<>();
    final Worker<Order, Reply> worker;
    RuntimeException lastError;
    boolean over;

    Shift(Tools tools) {
      worker = tools.startWorker();
      worker.onMessage(this::replied);
      worker.on(Worker.ERROR, error -> lastError = error);
      worker.once(Worker.EXIT, this::exited);
    }

    Promise<String> order(Page page) {
      Deferred<String> ticket = Promise.withResolvers();
      tickets.add(ticket);
      worker.postMessage(new Order(tickets.size() - 1, page));
      return ticket.promise();
    }

    void replied(Reply reply) {
      Deferred<String> ticket = tickets.set(reply.id(), null);
      if (ticket != null) {
        Optional.ofNullable(reply.error())
            .ifPresentOrElse(ticket::reject, () -> ticket.resolve(reply.html()));
      }
    }

    void exited(Integer code) {
      over = true;
      System.out.println("worker exited with " + code);
      tickets.stream()
          .filter(ticket -> ticket != null)
          .forEach(ticket -> ticket.reject(new IllegalStateException("exit " + code, lastError)));
    }
  }

  @Override
  public Renderer start(Tools tools, int maxRows) {
    Template template = tools.compile();
    return new Renderer() {
      private Shift shift = new Shift(tools);
      private boolean closed;

      @Override
      public Promise<String> render(Page page) {
        try {
          if (closed) {
            throw new IllegalStateException("the renderer is closed");
          }
          if (page.rows() <= maxRows) {
            return Promise.resolve(template.render(page));
          }
          if (shift.over) {
            shift = new Shift(tools);
          }
          return shift.order(page);
        } catch (RuntimeException error) {
          return Promise.reject(error);
        }
      }

      @Override
      public void close() {
        closed = true;
        shift.worker.terminate();
      }
    };
  }
}
