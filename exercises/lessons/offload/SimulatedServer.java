package sixphase.scenarios.offload;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
import sixphase.kit.Text;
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
  private final Map<Integer, Page> reports = new HashMap<>();

  /** The requests that a worker has got, or that were rejected. */
  private final Set<Request> taken = new HashSet<>();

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
    // With the largest maxRows, the sum overflows: no page is heavy.
    if (!scenario.isSmall(heavy)) {
      stage.mayHappen("a heavy page comes", () -> visit(renderer, OffloadScenario.EXTRA, heavy));
    }
    stage.mayHappenInside(
        "a small page comes",
        () -> visit(renderer, OffloadScenario.SMALL_EXTRA, new Visit((int) stage.now(), 0)));
    stage.mayHappen("the worker crashes", this::crash);
    stage.mayHappen("the worker is ended from outside", this::terminate);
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

  /** A worker can only crash on its own thread, so it is sent an order that nobody waits for. */
  private void crash() {
    if (newest != null) {
      Page fatal = new Page("", 0);
      note(new Request("", fatal, new Visit(0, 0, 0, Fate.CRASHES_THE_WORKER)));
      newest.worker.postMessage(new Order(-1, fatal));
    }
  }

  private void terminate() {
    if (newest != null) {
      newest.dying = true;
      newest.worker.terminate();
    }
  }

  private void at(int ms, Runnable action) {
    stage.after(Math.max(0, ms - stage.now()), action);
  }

  private void visit(Renderer renderer, String lane, Visit visit) {
    Request request = new Request(lane, pageFor(lane, visit), visit);
    note(request);
    stage.call(
        lane,
        Text.count(visit.rows(), "row"),
        () -> watch(renderer.render(request.page()), renderer, request));
  }

  /**
   * Two visitors may ask for equal pages, or the same one. Each has to get an answer of its own.
   */
  private Page pageFor(String lane, Visit visit) {
    if (stage.has(Values.SAME) && !scenario.isSmall(visit) && scenario.visits().contains(visit)) {
      return reports.computeIfAbsent(visit.rows(), rows -> new Page("report", rows));
    }
    String title = stage.has(Values.ODD_TEXT) ? " <b>Profit & Loss, " + lane : lane;
    return new Page(stage.has(Values.EQUAL) ? "home" : title, visit.rows());
  }

  private @Nullable Promise<String> watch(
      @Nullable Promise<String> html, Renderer renderer, Request request) {
    Visit visit = request.visit();
    if (html != null) {
      html.thenAccept(
          ready -> {
            if (scenario.isSmall(visit)) {
              stage.measure(OffloadScenario.SMALL_LATENCY, stage.now() - visit.at());
            }
          },
          error -> {
            taken.add(request);
            Promise.resolve().thenRun(() -> retry(renderer));
          });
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
    return OffloadScenario.html(request.lane(), stage::has);
  }

  /** A page that the student made up, to warm the worker up perhaps, simply renders. */
  @SuppressWarnings("ReferenceEquality") // Equal pages are told apart where that can be done.
  private Request requestFor(@Nullable Page page) {
    if (page == null) {
      throw stage.error("the template's complaint about a page that is null");
    }
    List<Request> alike = requests.getOrDefault(page, List.of());
    return alike.stream()
        .min(
            Comparator.comparing((Request request) -> request.page() != page)
                .thenComparing(request -> request.page() == page && taken.contains(request)))
        .orElseGet(
            () -> new Request(String.valueOf(page.title()), page, new Visit(0, page.rows())));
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
          order -> {
            Request request = requestFor(pageOf(order));
            taken.add(request);
            Simulate.io(request.visit().dataMs(), () -> work(order.id(), request, parent));
          });
    }

    private Page pageOf(@Nullable Order order) {
      if (order == null || order.page() == null) {
        throw stage.error("the worker's complaint about an order with no page");
      }
      return order.page();
    }

    private void work(int id, Request request, MessagePort<Reply, Order> parent) {
      Fate fate = request.visit().fate();
      if (fate == Fate.CRASHES_THE_WORKER) {
        dying = true;
        throw stage.error("the worker's ERROR event");
      } else if (fate == Fate.ENDS_THE_WORKER) {
        dying = true;
        parent.close();
      } else {
        Reply reply = reply(id, request);
        titles.put(reply, request.lane());
        parent.postMessage(reply);
      }
    }

    private Reply reply(int id, Request request) {
      try {
        return new Reply(id, render(request), null);
      } catch (RuntimeException error) {
        return new Reply(id, null, error);
      }
    }
  }
}
