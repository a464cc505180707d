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
    Template template = tools.compile();
    return new Renderer() {
      private Link link;
      private boolean closed;

      @Override
      public Promise<String> render(Page page) {
        return async(
            () -> {
              if (closed) {
                throw new AbortError(new IllegalStateException("closed"));
              }
              if (page.rows() <= maxRows) {
                await(Promise.resolve());
                return template.render(page);
              }
              if (link == null || link.dead) {
                link = new Link(tools.startWorker());
              }
              Reply reply = await(link.ask(page));
              if (reply.error() != null) {
                throw reply.error();
              }
              return reply.html();
            });
      }

      @Override
      public void close() {
        closed = true;
        if (link != null) {
          link.end(new IllegalStateException("closed"));
          link.worker.terminate();
        }
      }
    };
  }

  private static final class Link {
    final Worker<Order, Reply> worker;
    final Map<Integer, Deferred<Reply>> replies = new TreeMap<>();
    final Deferred<Reply> death = Promise.withResolvers();
    int lastId;
    boolean dead;

    Link(Worker<Order, Reply> worker) {
      this.worker = worker;
      worker.onMessage(
          reply -> Optional.ofNullable(replies.remove(reply.id())).ifPresent(d -> d.resolve(reply)));
      worker.on(Worker.ERROR, error -> end(error));
      worker.on(Worker.EXIT, code -> end(new IllegalStateException("exit " + code)));
    }

    Promise<Reply> ask(Page page) {
      Deferred<Reply> reply = Promise.withResolvers();
      replies.put(--lastId, reply);
      worker.postMessage(new Order(lastId, page));
      return Promise.race(List.of(reply.promise(), death.promise()));
    }

    void end(RuntimeException error) {
      dead = true;
      death.resolve(new Reply(0, null, error));
    }
  }
}
