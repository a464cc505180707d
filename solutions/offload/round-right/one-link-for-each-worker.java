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
    return new Pages(tools, maxRows);
  }

  private static final class Pages implements Renderer {
    final Tools tools;
    final int maxRows;
    final Template template;
    Link current;
    int nextId;
    boolean closed;

    Pages(Tools tools, int maxRows) {
      this.tools = tools;
      this.maxRows = maxRows;
      template = tools.compile();
    }

    @Override
    public Promise<String> render(Page page) {
      if (closed) {
        return Promise.reject(new IllegalStateException("The renderer is closed."));
      }
      return page.rows() <= maxRows ? small(page) : heavy(page);
    }

    Promise<String> small(Page page) {
      try {
        return Promise.resolve(template.render(page));
      } catch (RuntimeException error) {
        return Promise.reject(error);
      }
    }

    Promise<String> heavy(Page page) {
      boolean fresh = current == null;
      if (fresh) {
        current = new Link();
      }
      Link link = current;
      Order order = new Order(nextId++, page);
      Deferred<String> html = Promise.withResolvers();
      link.owed.put(order.id(), html);
      link.unsent.add(order);
      if (fresh) {
        link.start();
      }
      link.flush();
      return html.promise();
    }

    @Override
    public void close() {
      closed = true;
      Link link = current;
      if (link != null) {
        link.end(new IllegalStateException("The renderer is closed."));
        if (link.worker != null) {
          link.worker.terminate();
        }
      }
    }

    /** One worker, and the pages that it owes. */
    private final class Link {
      final Map<Integer, Deferred<String>> owed = new LinkedHashMap<>();
      final Deque<Order> unsent = new ArrayDeque<>();
      Worker<Order, Reply> worker;

      void start() {
        worker = tools.startWorker();
        worker.onMessage(this::replied);
        worker.on(Worker.ERROR, error -> end(error));
        worker.on(Worker.EXIT, code -> end(new IllegalStateException("The worker has exited.")));
        if (closed) {
          worker.terminate();
        }
      }

      void flush() {
        while (worker != null && !unsent.isEmpty()) {
          worker.postMessage(unsent.poll());
        }
      }

      void replied(Reply reply) {
        Deferred<String> html = owed.remove(reply.id());
        if (html == null) {
          return;
        }
        if (reply.error() != null) {
          html.reject(reply.error());
        } else {
          html.resolve(reply.html());
        }
      }

      void end(RuntimeException error) {
        if (current == this) {
          current = null;
        }
        owed.values().forEach(html -> html.reject(error));
        owed.clear();
        unsent.clear();
      }
    }
  }
}
