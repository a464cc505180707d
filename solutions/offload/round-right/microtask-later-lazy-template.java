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
    Desk desk = new Desk(tools, maxRows);
    desk.hire();
    return desk;
  }

  private static final class Desk implements Renderer {
    private final Tools tools;
    private final int maxRows;
    private final Map<Integer, Deferred<String>> owed = new Hashtable<>();
    private final BitSet idsInUse = new BitSet();
    private Template template;
    private Worker<Order, Reply> worker;
    private boolean closed;

    Desk(Tools tools, int maxRows) {
      this.tools = tools;
      this.maxRows = maxRows;
    }

    /** Each page gets a microtask of its own, so no two are ever nested. */
    @Override
    public Promise<String> render(Page page) {
      if (closed) {
        return Promise.reject(new IllegalStateException("closed"));
      }
      return page.rows() > maxRows
          ? Promise.resolve(page).thenCompose(this::send)
          : Promise.resolve(page).then(this::renderHere);
    }

    private String renderHere(Page page) {
      if (template == null) {
        template = tools.compile();
      }
      return template.render(page);
    }

    private Promise<String> send(Page page) {
      if (worker == null && !closed) {
        hire();
      }
      if (closed) {
        throw new IllegalStateException("closed");
      }
      int id = idsInUse.nextClearBit(0);
      idsInUse.set(id);
      Deferred<String> html = Promise.withResolvers();
      owed.put(id, html);
      worker.postMessage(new Order(id, page));
      return html.promise();
    }

    void hire() {
      Worker<Order, Reply> hired = tools.startWorker();
      worker = hired;
      hired.onMessage(
          reply -> {
            Deferred<String> html = worker == hired ? owed.remove(reply.id()) : null;
            if (html != null) {
              idsInUse.clear(reply.id());
              if (reply.error() == null) {
                html.resolve(reply.html());
              } else {
                html.reject(reply.error());
              }
            }
          });
      hired.on(Worker.ERROR, () -> dismiss(hired));
      hired.on(Worker.EXIT, () -> dismiss(hired));
      if (closed) {
        dismiss(hired);
      }
    }

    private void dismiss(Worker<Order, Reply> old) {
      if (old != null && old == worker) {
        worker = null;
        old.terminate();
        owed.values().forEach(html -> html.reject(new IllegalStateException("the worker is gone")));
        owed.clear();
        idsInUse.clear();
      }
    }

    @Override
    public void close() {
      closed = true;
      dismiss(worker);
    }
  }
}
