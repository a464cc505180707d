package sixphase.scenarios.keepalivepool;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sixphase.js.Node;
import sixphase.kit.Stage;
import sixphase.node.Net;
import sixphase.node.Server;
import sixphase.node.Socket;

/**
 * Who has which socket and who waits, as seen from outside the pool. It judges at the end of each
 * macrotask, so the pool may take any number of microtasks and pick any idle socket.
 */
final class Ledger {
  private final KeepAlivePoolScenario scenario;
  private final Stage stage;
  private final Server server = Net.createServer(Socket::unref).unref().listen(0);
  private final Map<Socket, String> names = new LinkedHashMap<>();
  private final Set<Socket> lent = new HashSet<>();
  private final Set<Socket> knownDead = new HashSet<>();
  private final List<String> arrivals = new ArrayList<>();
  private final List<String> waiting = new ArrayList<>();
  private final Set<String> noted = new HashSet<>();
  private int open;
  private int newestServed = -1;
  private boolean connectedThisTurn;
  private long turnOfLastAction = -1;
  private long crowdedTurn = -1;
  private boolean closed;

  Ledger(KeepAlivePoolScenario scenario, Stage stage) {
    this.scenario = scenario;
    this.stage = stage;
  }

  /**
   * Its CLOSE listener comes before the pool's, so the place is free by the time the pool looks.
   */
  Socket connect() {
    Socket socket = Net.connect(server.port());
    String name = "socket " + (names.size() + 1);
    names.put(socket, name);
    open++;
    connectedThisTurn = true;
    stage.start(name, "");
    checkAfterThisTurn();
    Runnable connectFailed = () -> {};
    socket.on(Socket.ERROR, connectFailed);
    socket.once(Socket.CONNECT, () -> socket.off(Socket.ERROR, connectFailed));
    socket.on(
        Socket.CLOSE,
        () -> {
          open--;
          noteAction();
          stage.succeed(name, "closes", "the CLOSE event");
          Node.nextTick(() -> stage.opening(name + " closes"));
        });
    return socket;
  }

  void waits(String caller) {
    arrivals.add(caller);
    waiting.add(caller);
  }

  void gaveUp(String caller) {
    waiting.remove(caller);
  }

  /** Returns the socket's name. */
  String lent(String caller, @Nullable Socket socket) {
    waiting.remove(caller);
    newestServed = Math.max(newestServed, arrivals.indexOf(caller));
    String name = names.getOrDefault(socket, "no socket from connect");
    if (socket == null || !names.containsKey(socket)) {
      fault("shared", caller + " was given " + name + ".");
    } else if (socket.destroyed()) {
      fault(
          "dead socket",
          "%s was given %s, which is destroyed. A socket is dead before its CLOSE event comes."
              .formatted(caller, name));
    } else if (!lent.add(socket)) {
      fault("shared", caller + " was given " + name + ", which another caller is using.");
    }
    return name;
  }

  void released(String caller, Socket socket) {
    lent.remove(socket);
    stage.mark(caller, "releases", String.valueOf(names.get(socket)));
  }

  void destroy(Socket socket, boolean withError) {
    if (socket.destroyed()) {
      return;
    }
    String name = String.valueOf(names.get(socket));
    knownDead.add(socket);
    if (withError) {
      stage.mark(name, "emits ERROR");
      socket.destroy(stage.error(name + "'s ERROR event"));
    } else {
      stage.mark(name, "is destroyed");
      socket.destroy();
    }
  }

  void dropIdle(boolean withError, int most) {
    // While a caller waits, a socket that looks idle may be on its way to that caller.
    if (waiting.isEmpty()) {
      idle().stream().limit(most).forEach(socket -> destroy(socket, withError));
    }
  }

  void failLent() {
    for (Socket socket : List.copyOf(names.keySet())) {
      if (lent.contains(socket) && !socket.destroyed()) {
        destroy(socket, true);
      }
    }
  }

  void listenToData() {
    names.keySet().forEach(socket -> socket.on(Socket.DATA, () -> {}));
  }

  /** Something is about to be done to the pool or its sockets. */
  void noteAction() {
    long turn = stage.loop().turn();
    crowdedTurn = turn == turnOfLastAction ? turn : crowdedTurn;
    turnOfLastAction = turn;
    checkAfterThisTurn();
  }

  void closed() {
    closed = true;
    stage.mark("pool", "is closed");
  }

  private void checkAfterThisTurn() {
    stage.loop().atEndOfTurn(this::check);
  }

  private void check() {
    List<Socket> idle = idle();
    checkWhatThePoolDestroyed(idle.size());
    if (!idle.isEmpty()) {
      checkIdle(idle.size(), String.valueOf(names.get(idle.get(0))));
    }
    if (!waiting.isEmpty() && !closed) {
      checkFirstWaiter(waiting.get(0), idle);
    }
    connectedThisTurn = false;
  }

  private void checkWhatThePoolDestroyed(int idle) {
    names.forEach(
        (socket, name) -> {
          if (socket.destroyed() && knownDead.add(socket)) {
            stage.mark(name, "is destroyed", "by the pool");
            if (lent.contains(socket)) {
              fault("shared", "The pool destroyed " + name + " while a caller was using it.");
            } else if (!closed
                && !isCrowded()
                && (idle < scenario.maxFreeSockets() || !waiting.isEmpty())) {
              fault("not reused", "The pool destroyed " + name + ", which it had a use for.");
            }
          }
        });
  }

  private void checkIdle(int idle, String first) {
    if (closed) {
      fault("still open", "The pool is closed, but " + first + " has not been destroyed.");
      return;
    }
    if (connectedThisTurn && !isCrowded()) {
      fault("not reused", "The pool opened a socket, although " + first + " is idle.");
    }
    if (idle > scenario.maxFreeSockets()) {
      fault(
          "too many idle",
          "The pool keeps %d idle, and maxFreeSockets is %d."
              .formatted(idle, scenario.maxFreeSockets()));
    }
  }

  private void checkFirstWaiter(String caller, List<Socket> idle) {
    if (!idle.isEmpty()) {
      fault(
          "kept waiting",
          caller + " still waits, although " + names.get(idle.get(0)) + " is idle.");
    } else if (open < scenario.maxSockets()) {
      fault(
          "kept waiting",
          "%s still waits, although only %d of %d sockets are open."
              .formatted(caller, open, scenario.maxSockets()));
    }
    if (arrivals.indexOf(caller) < newestServed) {
      fault(
          "queue jumped",
          arrivals.get(newestServed) + " was served before " + caller + ", who came first.");
    }
  }

  /** What was wise after one action of a macrotask may look wasteful after the next. */
  private boolean isCrowded() {
    return crowdedTurn == stage.loop().turn();
  }

  /** A fault that lasts is noted only when it begins. */
  private void fault(String name, String sentence) {
    if (noted.add(sentence)) {
      stage.fault(name, sentence);
    }
  }

  private List<Socket> idle() {
    List<Socket> idle = new ArrayList<>(names.keySet());
    idle.removeIf(socket -> socket.destroyed() || lent.contains(socket));
    return idle;
  }
}
