package sixphase.scenarios.offload;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sixphase.contracts.offload.OffloadContract;
import sixphase.contracts.offload.OffloadContract.Order;
import sixphase.contracts.offload.OffloadContract.Page;
import sixphase.contracts.offload.OffloadContract.Renderer;
import sixphase.contracts.offload.OffloadContract.Reply;
import sixphase.contracts.offload.OffloadContract.Template;
import sixphase.contracts.offload.OffloadContract.Tools;
import sixphase.js.Deferred;
import sixphase.js.Node;
import sixphase.js.Promise;
import sixphase.kit.HouseRules.Values;
import sixphase.kit.Stage;
import sixphase.node.MessagePort;
import sixphase.node.Worker;
import sixphase.scenarios.offload.OffloadScenario.Fate;
import sixphase.scenarios.offload.OffloadScenario.Visit;
import sixphase.sim.Simulate;

/** Makes a scenario's visits, and is the template and the workers that the renderer uses. */
final class SimulatedServer implements Tools {
  private final OffloadScenario scenario;
  private final Stage stage;
  private final Map<Page, List<Request>> requests = new HashMap<>();
  private @Nullable SimulatedWorker newest;

  private int workers;
  private int exits;
  private boolean hasRetried;

  private record Request(String lane, Page page, Visit visit) {}

  SimulatedServer(OffloadScenario scenario, Stage stage) {
    this.scenario = scenario;
    this.stage = stage;
  }

  /** The promise fulfils once the renderer is closed and every visit has been made. */
  Promise<String> run(OffloadContract subject) {
    Renderer renderer = stage.require(subject.start(this, scenario.maxRows()), "start");
    Runnable close =
        () -> {
          stage.mark("renderer", "is closed");
          renderer.close();
          stage.opening("renderer is closed");
        };
    Visit heavy = new Visit(0, scenario.maxRows() + 5);
    stage.mayHappen("the renderer is closed", close);
    stage.mayHappen("a heavy page comes", () -> visit(renderer, OffloadScenario.EXTRA, heavy));
    stage.mayHappenInside(
        "a small page comes",
        () -> visit(renderer, OffloadScenario.SMALL_EXTRA, new Visit((int) stage.now(), 0)));
    stage.mayHappen("the worker crashes", () -> kill(Fate.CRASHES_THE_WORKER));
    stage.mayHappen("the worker exits", () -> kill(Fate.ENDS_THE_WORKER));
    int last = scenario.closeAt();
    for (int i = 0; i < scenario.visits().size(); i++) {
      String lane = "page " + i;
      Visit visit = scenario.visits().get(i);
      at(visit.at(), () -> visit(renderer, lane, visit));
      last = Math.max(last, visit.at());
    }
    at(scenario.closeAt(), close);
    Deferred<String> over = Promise.withResolvers();
    at(last, () -> stage.after(10, () -> shutDown(over)));
    return over.promise();
  }

  private void shutDown(Deferred<String> over) {
    if (workers > exits) {
      stage.fault("worker left", "The renderer is closed, but a worker still runs. Terminate it.");
    }
    over.resolve("shut down");
  }

  @Override
  public Template compile() {
    stage.mark("template", "is compiled");
    Simulate.busy(OffloadScenario.COMPILE_MS);
    return page -> {
      Request request = requestFor(page);
      stage.mark(request.lane(), "is rendered in place");
      String html = render(request);
      stage.opening(request.lane() + " is rendered in place");
      return html;
    };
  }

  @Override
  public Worker<Order, Reply> startWorker() {
    newest = new SimulatedWorker("worker " + ++workers);
    return newest.worker;
  }

  /** A worker can only die on its own thread, so it is sent an order that nobody waits for. */
  private void kill(Fate how) {
    if (newest != null) {
      Page fatal = new Page("", 0);
      note(new Request("", fatal, new Visit(0, 0, 0, how)));
      newest.worker.postMessage(new Order(-1, fatal));
    }
  }

  private void at(int ms, Runnable action) {
    stage.after(Math.max(0, ms - stage.now()), action);
  }

  private void visit(Renderer renderer, String lane, Visit visit) {
    // Two visitors may ask for equal pages, and each has to get an answer of its own.
    Page page = new Page(stage.has(Values.EQUAL) ? "home" : lane, visit.rows());
    note(new Request(lane, page, visit));
    stage.call(
        lane,
        visit.rows() + (visit.rows() == 1 ? " row" : " rows"),
        () -> watch(renderer.render(page), renderer, visit));
  }

  private @Nullable Promise<String> watch(
      @Nullable Promise<String> html, Renderer renderer, Visit visit) {
    if (html != null) {
      html.thenAccept(
          ready -> {
            if (scenario.isSmall(visit)) {
              stage.measure(OffloadScenario.SMALL_LATENCY, stage.now() - visit.at());
            }
          },
          error -> Promise.resolve().thenRun(() -> retry(renderer)));
    }
    return html;
  }

  private void retry(Renderer renderer) {
    if (scenario.retries() && !hasRetried) {
      hasRetried = true;
      visit(renderer, "retry", new Visit(0, scenario.maxRows() + 5));
    }
  }

  private String render(Request request) {
    Simulate.busy(Math.max(0, request.page().rows()));
    if (request.visit().fate() == Fate.FAILS) {
      throw stage.failureOf(request.lane());
    }
    return stage.has(Values.EMPTY_TEXT) ? "" : OffloadScenario.html(request.lane());
  }

  /** A page that the student made up, to warm the worker up perhaps, simply renders. */
  @SuppressWarnings("ReferenceEquality") // Equal pages are told apart where that can be done.
  private Request requestFor(@Nullable Page page) {
    if (page == null) {
      throw stage.error("the template's complaint about a page that is null");
    }
    List<Request> alike = requests.getOrDefault(page, List.of());
    for (Request request : alike) {
      if (request.page() == page) {
        return request;
      }
    }
    return alike.isEmpty()
        ? new Request(String.valueOf(page.title()), page, new Visit(0, page.rows()))
        : alike.get(0);
  }

  private void note(Request request) {
    requests.computeIfAbsent(request.page(), page -> new ArrayList<>()).add(request);
  }

  /** Its listeners come before the student's, so that each cause is noted before its effect. */
  private final class SimulatedWorker {
    final Worker<Order, Reply> worker = new Worker<>(this::serve);
    private final IdentityHashMap<Reply, String> titles = new IdentityHashMap<>();
    private boolean dying;

    SimulatedWorker(String lane) {
      stage.start(lane, "");
      worker.onMessage(
          reply -> {
            stage.mark(String.valueOf(titles.get(reply)), "gets its reply");
            afterTheListeners(titles.get(reply) + " gets its reply");
          });
      worker.on(
          Worker.ERROR,
          error -> {
            stage.mark(lane, "emits ERROR");
            afterTheListeners(lane + " emits ERROR");
            if (worker.listenerCount(Worker.ERROR) == 1) {
              throw error;
            }
          });
      worker.on(
          Worker.EXIT,
          code -> {
            exits++;
            if (dying) {
              stage.fail(lane, "dies", stage.error("EXIT " + code));
              afterTheListeners(lane + " dies");
            } else {
              stage.succeed(lane, "is terminated", "EXIT " + code);
            }
          });
    }

    private void afterTheListeners(String event) {
      Node.nextTick(() -> stage.opening(event));
    }

    private void serve(MessagePort<Reply, Order> parent) {
      parent.onMessage(
          order ->
              Simulate.io(requestFor(pageOf(order)).visit().dataMs(), () -> work(order, parent)));
    }

    private Page pageOf(@Nullable Order order) {
      if (order == null || order.page() == null) {
        throw stage.error("the worker's complaint about an order with no page");
      }
      return order.page();
    }

    private void work(Order order, MessagePort<Reply, Order> parent) {
      Fate fate = requestFor(order.page()).visit().fate();
      if (fate == Fate.CRASHES_THE_WORKER) {
        dying = true;
        throw stage.error("the worker's ERROR event");
      } else if (fate == Fate.ENDS_THE_WORKER) {
        dying = true;
        parent.close();
      } else {
        Reply reply = reply(order);
        titles.put(reply, requestFor(order.page()).lane());
        parent.postMessage(reply);
      }
    }

    private Reply reply(Order order) {
      try {
        return new Reply(order.id(), render(requestFor(order.page())), null);
      } catch (RuntimeException error) {
        return new Reply(order.id(), null, error);
      }
    }
  }
}
