// Breaks match: the id is the hash of the page, so equal pages share one entry. Input: two equal heavy pages before the first reply; the second gets the first reply, and the first never settles.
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
    private boolean closed;

    Pages(Tools tools, int maxRows) {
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
        return async(() -> template.render(page));
      }
      if (worker == null) {
        hire();
      }
      int id = page.hashCode();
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
      worker = null;
      owed.values().forEach(result -> result.reject(new IllegalStateException("no worker")));
      owed.clear();
    }

    @Override
    public void close() {
      if (!closed && worker != null) {
        worker.terminate();
      }
      closed = true;
    }
  }
}
