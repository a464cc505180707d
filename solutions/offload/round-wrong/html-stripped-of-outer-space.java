// Breaks small: white space around the HTML is stripped, so the promise does not give what the template made. Input: a small page whose template gives "<p>a</p>\n"; the promise fulfils with "<p>a</p>".
package course.offload;

import static sixphase.js.Globals.*;

import java.util.*;
import sixphase.contracts.offload.OffloadContract;
import sixphase.js.*;
import sixphase.node.Worker;

public class Offload implements OffloadContract {
  @Override
  public Renderer start(Tools tools, int maxRows) {
    return new Pages(tools, maxRows);
  }

  private static final class Pages implements Renderer {
    private final Tools tools;
    private final int maxRows;
    private final Template template;
    private Line line;
    private boolean closed;
    private int nextId;

    Pages(Tools tools, int maxRows) {
      this.tools = tools;
      this.maxRows = maxRows;
      this.template = tools.compile();
    }

    @Override
    public Promise<String> render(Page page) {
      if (closed) return Promise.reject(new IllegalStateException("The renderer is closed."));
      if (page.rows() <= maxRows) {
        return new Promise<>((resolve, reject) -> resolve.accept(tidy(template.render(page))));
      }
      return offload(page);
    }

    /** Templates leave blank lines around their output. */
    private static String tidy(String html) {
      return html == null ? null : html.strip();
    }

    private Promise<String> offload(Page page) {
      boolean fresh = line == null;
      if (fresh) line = new Line();
      Line mine = line;
      Promise<String> html = mine.send(page);
      if (fresh) mine.start();
      return html;
    }

    @Override
    public void close() {
      closed = true;
      Line last = line;
      if (last == null) return;
      last.fail(new IllegalStateException("The renderer is closed."));
      if (last.worker != null) last.worker.terminate();
    }

    /** One worker and the pages that it owes. */
    private final class Line {
      final Map<Integer, Deferred<String>> owed = new LinkedHashMap<>();
      final List<Order> unsent = new ArrayList<>();
      Worker<Order, Reply> worker;

      void start() {
        worker = tools.startWorker();
        worker.onMessage(this::settle);
        worker.on(Worker.ERROR, error -> fail(error));
        worker.on(Worker.EXIT, code -> fail(new IllegalStateException("The worker exited.")));
        if (closed) {
          worker.terminate();
        } else {
          unsent.forEach(worker::postMessage);
        }
        unsent.clear();
      }

      Promise<String> send(Page page) {
        Deferred<String> html = Promise.withResolvers();
        Order order = new Order(nextId++, page);
        owed.put(order.id(), html);
        if (worker == null) {
          unsent.add(order);
        } else {
          worker.postMessage(order);
        }
        return html.promise();
      }

      void settle(Reply reply) {
        Deferred<String> html = owed.remove(reply.id());
        if (html == null) return;
        if (reply.error() != null) {
          html.reject(reply.error());
        } else {
          html.resolve(reply.html());
        }
      }

      void fail(RuntimeException error) {
        if (line == this) line = null;
        owed.values().forEach(html -> html.reject(error));
        owed.clear();
      }
    }
  }
}
