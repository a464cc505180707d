package course.offload;

import static sixphase.js.Globals.*;

import java.util.Iterator;
import java.util.Optional;
import java.util.TreeMap;
import sixphase.contracts.offload.OffloadContract;
import sixphase.js.*;
import sixphase.node.Worker;

public class Offload implements OffloadContract {
  private enum Route { REFUSE, HERE, WORKER }

  private record Debt(Worker<Order, Reply> debtor, Deferred<String> answer) {}

  private static final class PageLost extends RuntimeException {
    PageLost(String why) {
      super(why);
    }
  }

  private static final class Desk implements Renderer {
    private final TreeMap<Integer, Debt> ledger = new TreeMap<>();
    private final Tools tools;
    private final Template template;
    private final int maxRows;
    private Optional<Worker<Order, Reply>> current = Optional.empty();
    private int lastId;
    private boolean open = true;

    Desk(Tools tools, int maxRows) {
      this.tools = tools;
      this.template = tools.compile();
      this.maxRows = maxRows;
    }

    @Override
    public Promise<String> render(Page page) {
      Deferred<String> answer = Promise.withResolvers();
      try {
        switch (!open ? Route.REFUSE : page.rows() > maxRows ? Route.WORKER : Route.HERE) {
          case REFUSE -> answer.reject(new PageLost("closed"));
          case HERE -> answer.resolve(template.render(page));
          case WORKER -> {
            Worker<Order, Reply> worker = current.orElseGet(this::hire);
            ledger.put(--lastId, new Debt(worker, answer));
            worker.postMessage(new Order(lastId, page));
          }
        }
      } catch (RuntimeException error) {
        answer.reject(error);
      }
      return answer.promise();
    }

    @Override
    public void close() {
      open = false;
      current.ifPresent(
          worker -> {
            writeOff(worker, "closed");
            worker.terminate();
          });
    }

    private Worker<Order, Reply> hire() {
      Worker<Order, Reply> worker = tools.startWorker();
      current = Optional.of(worker);
      Runnable died = () -> writeOff(worker, "the worker died");
      worker.on(Worker.EXIT, died);
      worker.on(Worker.ERROR, died);
      worker.onMessage(
          reply -> {
            Debt debt = ledger.remove(reply.id());
            if (debt == null) return;
            if (reply.error() == null) debt.answer().resolve(reply.html());
            else debt.answer().reject(reply.error());
          });
      return worker;
    }

    private void writeOff(Worker<Order, Reply> worker, String why) {
      current = current.filter(other -> other != worker);
      for (Iterator<Debt> debts = ledger.values().iterator(); debts.hasNext(); ) {
        Debt debt = debts.next();
        if (debt.debtor() == worker) {
          debts.remove();
          debt.answer().reject(new PageLost(why));
        }
      }
    }
  }

  @Override
  public Renderer start(Tools tools, int maxRows) {
    return new Desk(tools, maxRows);
  }
}
