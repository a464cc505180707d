// Breaks close: every EXIT starts a replacement, even the one that close causes. Input: start, one heavy page, then close; a second worker starts and is never terminated.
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
    return new Pages(tools, maxRows);
  }

  private static final class Pages implements Renderer {
    private final Tools tools;
    private final int maxRows;
    private final Template template;
    private final Map<Integer, Deferred<String>> owed = new LinkedHashMap<>();
    private Worker<Order, Reply> worker;
    private int nextId;
    private boolean closed;

    Pages(Tools tools, int maxRows) {
      this.tools = tools;
      this.maxRows = maxRows;
      this.template = tools.compile();
      hire();
    }

    @Override
    public Promise<String> render(Page page) {
      if (closed) {
        return Promise.reject(new IllegalStateException("the renderer is closed"));
      }
      if (page.rows() <= maxRows) {
        return async(() -> template.render(page));
      }
      int id = nextId++;
      Deferred<String> result = Promise.withResolvers();
      owed.put(id, result);
      worker.postMessage(new Order(id, page));
      return result.promise();
    }

    private void hire() {
      worker = tools.startWorker();
      worker.onMessage(this::replied);
      worker.on(Worker.ERROR, error -> log("worker failed: " + error));
      worker.on(Worker.EXIT, code -> exited());
    }

    private void replied(Reply reply) {
      Deferred<String> result = owed.remove(reply.id());
      if (result == null) {
        return;
      }
      if (reply.error() != null) {
        result.reject(reply.error());
      } else {
        result.resolve(reply.html());
      }
    }

    private void exited() {
      owed.values().forEach(result -> result.reject(new IllegalStateException("no worker")));
      owed.clear();
      hire();
    }

    @Override
    public void close() {
      if (!closed) {
        worker.terminate();
      }
      closed = true;
    }
  }
}
