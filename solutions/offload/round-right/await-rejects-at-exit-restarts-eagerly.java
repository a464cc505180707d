package course.offload;

import static sixphase.js.Globals.*;

import java.util.Objects;
import java.util.TreeMap;
import sixphase.contracts.offload.OffloadContract;
import sixphase.js.*;
import sixphase.node.Worker;

public class Offload implements OffloadContract {
  @Override
  public Renderer start(Tools tools, int maxRows) {
    return new Shop(tools, maxRows);
  }

  private static final class Shop implements Renderer {
    private final Tools tools;
    private final int maxRows;
    private final TreeMap<Integer, Deferred<String>> owed = new TreeMap<>();
    private Worker<Order, Reply> worker;
    private Template template;
    private int nextId = Integer.MIN_VALUE;
    private boolean closed;

    Shop(Tools tools, int maxRows) {
      this.tools = tools;
      this.maxRows = maxRows;
      hire();
    }

    @Override
    public Promise<String> render(Page page) {
      if (closed) {
        return Promise.reject(new AbortError());
      }
      if (page.rows() <= maxRows) {
        return async(
            () -> {
              await(Promise.resolve());
              template = Objects.requireNonNullElseGet(template, tools::compile);
              return template.render(page);
            });
      }
      if (worker == null) {
        hire();
      }
      Deferred<String> html = Promise.withResolvers();
      owed.put(nextId, html);
      worker.postMessage(new Order(nextId++, page));
      return html.promise();
    }

    @Override
    public void close() {
      closed = true;
      if (worker != null) {
        worker.terminate();
      }
    }

    private void hire() {
      worker = tools.startWorker();
      worker.onMessage(this::answer);
      worker.on(Worker.ERROR, () -> log("the worker crashed"));
      worker.once(Worker.EXIT, this::exited);
    }

    private void answer(Reply reply) {
      Deferred<String> html = owed.remove(reply.id());
      if (html != null && reply.error() != null) {
        html.reject(reply.error());
      } else if (html != null) {
        html.resolve(reply.html());
      }
    }

    private void exited() {
      boolean wasBusy = !owed.isEmpty();
      worker = null;
      while (!owed.isEmpty()) {
        owed.pollLastEntry().getValue().reject(new IllegalStateException("the worker is gone"));
      }
      // Rejected pages tend to be asked for again.
      if (wasBusy && !closed) {
        hire();
      }
    }
  }
}
