// Breaks heavy: the worker is sent a page with an escaped title, not the page that was asked for. Input: maxRows 5 and Page("Profit & loss", 9); the worker gets "Profit &amp; loss", and the promise fulfils with the HTML of that other page.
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
    return new Desk(tools, maxRows);
  }

  private static final class Desk implements Renderer {
    private final Tools tools;
    private final int maxRows;
    private final Map<Integer, Deferred<String>> owed = new LinkedHashMap<>();
    private Template template;
    private Worker<Order, Reply> worker;
    private boolean closed;
    private int nextId;

    Desk(Tools tools, int maxRows) {
      this.tools = tools;
      this.maxRows = maxRows;
      this.template = tools.compile();
    }

    @Override
    public Promise<String> render(Page page) {
      if (closed) {
        return Promise.reject(new IllegalStateException("closed"));
      }
      if (page.rows() <= maxRows) {
        return Promise.attempt(() -> Promise.resolve(template.render(page)));
      }
      return Promise.resolve(page).thenCompose(this::send);
    }

    private Promise<String> send(Page page) {
      if (worker == null && !closed) {
        hire();
      }
      if (closed) {
        dismiss(worker);
        throw new IllegalStateException("closed");
      }
      Deferred<String> html = Promise.withResolvers();
      int id = nextId++;
      owed.put(id, html);
      worker.postMessage(new Order(id, safe(page)));
      return html.promise();
    }

    /** Titles come from visitors, so no markup goes to the worker. */
    private static Page safe(Page page) {
      if (page.title() == null) {
        return page;
      }
      String title = page.title().replace("&", "&amp;").replace("<", "&lt;");
      return title.equals(page.title()) ? page : new Page(title, page.rows());
    }

    private void hire() {
      Worker<Order, Reply> hired = tools.startWorker();
      worker = hired;
      hired.onMessage(this::deliver);
      hired.on(Worker.ERROR, () -> dismiss(hired));
      hired.on(Worker.EXIT, () -> dismiss(hired));
    }

    private void deliver(Reply reply) {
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

    private void dismiss(Worker<Order, Reply> old) {
      if (old != null && old == worker) {
        worker = null;
        old.terminate();
        owed.values().forEach(html -> html.reject(new IllegalStateException("the worker is gone")));
        owed.clear();
      }
    }

    @Override
    public void close() {
      closed = true;
      dismiss(worker);
    }
  }
}
