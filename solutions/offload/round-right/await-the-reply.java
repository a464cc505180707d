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
      return async(() -> {
        if (closed) throw new IllegalStateException("The renderer is closed.");
        if (page.rows() <= maxRows) return template.render(page);
        Reply reply = await(offload(page));
        if (reply.error() != null) throw reply.error();
        return reply.html();
      });
    }

    private Promise<Reply> offload(Page page) {
      boolean fresh = line == null;
      if (fresh) line = new Line();
      Line mine = line;
      Promise<Reply> answer = mine.send(page);
      if (fresh) mine.start();
      return answer;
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
      final Map<Integer, Deferred<Reply>> owed = new LinkedHashMap<>();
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

      Promise<Reply> send(Page page) {
        Deferred<Reply> answer = Promise.withResolvers();
        Order order = new Order(nextId++, page);
        owed.put(order.id(), answer);
        if (worker == null) {
          unsent.add(order);
        } else {
          worker.postMessage(order);
        }
        return answer.promise();
      }

      void settle(Reply reply) {
        Deferred<Reply> answer = owed.remove(reply.id());
        if (answer != null) answer.resolve(reply);
      }

      void fail(RuntimeException error) {
        if (line == this) line = null;
        owed.values().forEach(answer -> answer.reject(error));
        owed.clear();
      }
    }
  }
}
