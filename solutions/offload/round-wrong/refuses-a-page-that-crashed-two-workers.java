// Breaks new-worker: a page that was alone in two workers when they crashed is refused from then on. Input: one report is asked for at 0, 20 and 40 ms, and the first two workers crash; the third request is rejected and goes to no worker.
package course.offload;

import static sixphase.js.Globals.*;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import sixphase.contracts.offload.OffloadContract;
import sixphase.js.*;
import sixphase.node.Worker;

public class Offload implements OffloadContract {
  @Override
  public Renderer start(Tools tools, int maxRows) {
    return new Shop(tools, maxRows);
  }

  private record Owed(Page page, Deferred<String> html) {}

  private static final class Shop implements Renderer {
    private final Tools tools;
    private final int maxRows;
    private final Template template;
    private final Map<Page, Integer> crashes = new HashMap<>();
    private Helper helper;
    private boolean closed;

    Shop(Tools tools, int maxRows) {
      this.tools = tools;
      this.maxRows = maxRows;
      this.template = tools.compile();
    }

    @Override
    public Promise<String> render(Page page) {
      if (closed) {
        return Promise.reject(new IllegalStateException("the renderer is closed"));
      }
      if (page.rows() <= maxRows) {
        return renderHere(page);
      }
      if (crashes.getOrDefault(page, 0) >= 2) {
        return Promise.reject(new IllegalStateException("this page crashes workers"));
      }
      if (helper == null) {
        helper = new Helper();
      }
      return helper.send(page);
    }

    private Promise<String> renderHere(Page page) {
      return new Promise<>((resolve, reject) -> resolve.accept(template.render(page)));
    }

    @Override
    public void close() {
      closed = true;
      if (helper != null) {
        helper.worker.terminate();
        helper.giveUp();
      }
    }

    private final class Helper {
      final Worker<Order, Reply> worker = tools.startWorker();
      private final Map<Integer, Owed> owed = new LinkedHashMap<>();
      private int nextId;

      Helper() {
        worker.onMessage(this::answer);
        worker.on(Worker.ERROR, this::blame);
        worker.on(Worker.ERROR, this::giveUp);
        worker.on(Worker.EXIT, this::giveUp);
      }

      Promise<String> send(Page page) {
        Deferred<String> html = Promise.withResolvers();
        int id = nextId++;
        owed.put(id, new Owed(page, html));
        worker.postMessage(new Order(id, page));
        return html.promise();
      }

      private void answer(Reply reply) {
        Owed entry = owed.remove(reply.id());
        if (entry == null) {
          return;
        }
        if (reply.error() != null) {
          entry.html().reject(reply.error());
        } else {
          entry.html().resolve(reply.html());
        }
      }

      /** A page that was alone in the worker is the likely cause. */
      private void blame() {
        if (owed.size() == 1) {
          crashes.merge(owed.values().iterator().next().page(), 1, Integer::sum);
        }
      }

      void giveUp() {
        if (helper == this) {
          helper = null;
        }
        for (Owed entry : owed.values()) {
          entry.html().reject(new IllegalStateException("the worker is gone"));
        }
        owed.clear();
      }
    }
  }
}
