package course.offload;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.BitSet;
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
        helper.giveUp();
      }
    }

    private final class Helper {
      final Worker<Order, Reply> worker = tools.startWorker();
      private final Map<Integer, Owed> owed = new LinkedHashMap<>();
      private final BitSet idsInUse = new BitSet();

      Helper() {
        worker.onMessage(this::answer);
        worker.on(Worker.ERROR, this::giveUp);
        worker.on(Worker.EXIT, this::giveUp);
      }

      Promise<String> send(Page page) {
        Deferred<String> html = Promise.withResolvers();
        int id = idsInUse.nextClearBit(0);
        idsInUse.set(id);
        owed.put(id, new Owed(page, html));
        nextTick(
            () -> {
              if (helper == this) {
                worker.postMessage(new Order(id, page));
              }
            });
        return html.promise();
      }

      private void answer(Reply reply) {
        Owed entry = owed.remove(reply.id());
        if (entry == null) {
          return;
        }
        idsInUse.clear(reply.id());
        if (reply.error() != null) {
          entry.html().reject(reply.error());
        } else {
          entry.html().resolve(reply.html());
        }
      }

      void giveUp() {
        if (helper == this) {
          helper = null;
          // This does nothing to a worker that is dead already.
          worker.terminate();
        }
        for (Owed entry : owed.values()) {
          entry.html().reject(new IllegalStateException("the worker is gone"));
        }
        owed.clear();
      }
    }
  }
}
