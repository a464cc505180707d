package sixphase.scenarios.keepalivepool;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sixphase.contracts.keepalivepool.KeepAlivePoolContract;
import sixphase.contracts.keepalivepool.KeepAlivePoolContract.Pool;
import sixphase.js.AbortSignal;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.kit.Abort;
import sixphase.kit.Stage;
import sixphase.node.Socket;
import sixphase.scenarios.keepalivepool.KeepAlivePoolScenario.Caller;
import sixphase.scenarios.keepalivepool.KeepAlivePoolScenario.Then;

/** Does to a pool what a scenario says, and tells the {@link Ledger}. */
final class Callers {
  private final KeepAlivePoolScenario scenario;
  private final Stage stage;
  private final Ledger ledger;

  Callers(KeepAlivePoolScenario scenario, Stage stage) {
    this.scenario = scenario;
    this.stage = stage;
    this.ledger = new Ledger(scenario, stage);
  }

  /** The promise fulfils once the pool is closed and every caller is done. */
  Promise<String> run(KeepAlivePoolContract subject) {
    Pool pool =
        stage.require(
            subject.open(ledger::connect, scenario.maxSockets(), scenario.maxFreeSockets()),
            "open");
    scenario
        .drops()
        .forEach(drop -> after(drop.at(), () -> ledger.dropIdle(drop.withError(), drop.sockets())));
    Map<Integer, AbortSignal> signals = new HashMap<>();
    for (int i = 0; i < scenario.callers().size(); i++) {
      int number = i;
      Caller caller = scenario.callers().get(i);
      AbortSignal signal = signals.computeIfAbsent(scenario.signalOf(i, stage::has), this::signal);
      after(caller.at(), () -> acquire(pool, number, caller, signal));
    }
    Runnable close =
        () -> {
          ledger.closed();
          pool.close();
          stage.opening("pool is closed");
        };
    after(scenario.closeAt(), close);
    mayHappen("the pool is closed", close);
    mayHappen("an idle socket is reset", () -> ledger.dropIdle(true, 1));
    mayHappen("every lent socket fails", ledger::failLent);
    mayHappen(
        "one more caller comes",
        () ->
            acquire(
                pool, scenario.callers().size(), new Caller(0, 1), stage.controller().signal()));
    stage.mayHappenInside("somebody listens to the data of every socket", ledger::listenToData);
    Deferred<String> over = Promise.withResolvers();
    after(scenario.end(), () -> over.resolve("all callers are done"));
    return over.promise();
  }

  private AbortSignal signal(int owner) {
    Abort plan = scenario.callers().get(owner).abort();
    return stage.signal("signal " + owner, KeepAlivePoolScenario.reason(owner), plan);
  }

  private void acquire(Pool pool, int number, Caller caller, AbortSignal signal) {
    String lane = "caller " + number;
    stage.call(lane, "", () -> borrow(pool, lane, caller, pool.acquire(signal)));
  }

  private @Nullable Promise<String> borrow(
      Pool pool, String lane, Caller caller, @Nullable Promise<Socket> loan) {
    if (loan == null) {
      return null;
    }
    ledger.waits(lane);
    return loan.then(
        socket -> {
          String name = ledger.lent(lane, socket);
          if (socket != null) {
            use(pool, lane, caller, socket);
          }
          return name;
        },
        error -> {
          ledger.gaveUp(lane);
          throw error;
        });
  }

  private void use(Pool pool, String lane, Caller caller, Socket socket) {
    // A borrower listens for the errors of its socket, until it has given it back in good order.
    Consumer<RuntimeException> onError = error -> {};
    socket.on(Socket.ERROR, onError);
    Runnable release =
        () -> {
          ledger.released(lane, socket);
          pool.release(socket);
          if (!socket.destroyed()) {
            socket.off(Socket.ERROR, onError);
          }
          stage.opening(lane + " releases");
        };
    after(
        caller.holdMs(),
        () -> {
          if (caller.then() == Then.DESTROYS_AND_RELEASES) {
            ledger.destroy(socket, false);
          } else if (caller.then() != Then.RELEASES) {
            ledger.destroy(socket, true);
          }
          if (caller.then() == Then.FAILS_AND_RELEASES) {
            after(1, release);
          } else if (caller.then() != Then.FAILS) {
            release.run();
          }
        });
  }

  private void after(int ms, Runnable action) {
    stage.after(ms, () -> act(action));
  }

  /** Once the pool has been closed as planned, the scenario is too near its end for more. */
  private void mayHappen(String what, Runnable action) {
    stage.mayHappen(what, () -> act(stage.now() <= scenario.closeAt() ? action : () -> {}));
  }

  private void act(Runnable action) {
    ledger.noteAction();
    action.run();
  }
}
