// Breaks close: between the ERROR and EXIT of an old worker, close() does not terminate the new one. Input: worker 1 crashes, and the rejection handler asks for a heavy page and then calls close(); worker 2 is never terminated.
package course.offload;

import static sixphase.js.Globals.*;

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
    private boolean workerIsDying;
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
        // A worker that has crashed exits by itself.
        if (!workerIsDying) {
          helper.worker.terminate();
        }
        helper.giveUp();
      }
    }

    private final class Helper {
      final Worker<Order, Reply> worker = tools.startWorker();
      private final Map<Integer, Owed> owed = new LinkedHashMap<>();
      private int nextId;

      Helper() {
        worker.onMessage(this::answer);
        worker.on(Worker.ERROR, this::giveUp);
        worker.on(Worker.EXIT, this::giveUp);
        worker.on(Worker.ERROR, () -> workerIsDying = true);
        worker.on(Worker.EXIT, () -> workerIsDying = false);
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
