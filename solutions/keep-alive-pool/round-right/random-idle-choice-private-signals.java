package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.keepalivepool.*;
import sixphase.js.*;
import sixphase.node.Socket;

public class KeepAlivePool implements KeepAlivePoolContract {
  @Override
  public Pool open(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
    return new Pool() {
      private final AbortController closing = new AbortController();
      private final NavigableMap<Long, Consumer<Socket>> tickets = new TreeMap<>();
      private final Set<Socket> places = Collections.newSetFromMap(new IdentityHashMap<>());
      private final List<Socket> idle = new ArrayList<>();
      private final Random dice = new Random(7);
      private long nextTicket;

      @Override
      public Promise<Socket> acquire(AbortSignal signal) {
        return new Promise<>(
            (resolve, reject) -> {
              AbortSignal stop = AbortSignal.any(signal, closing.signal());
              stop.throwIfAborted();
              long ticket = nextTicket++;
              Runnable leave =
                  () -> {
                    tickets.remove(ticket);
                    reject.accept(stop.reason());
                  };
              stop.addEventListener(leave);
              tickets.put(
                  ticket,
                  socket -> {
                    stop.removeEventListener(leave);
                    resolve.accept(socket);
                  });
              serve();
            });
      }

      @Override
      public void release(Socket socket) {
        idle.add(socket);
        serve();
      }

      @Override
      public void close() {
        closing.abort();
        serve();
      }

      private void serve() {
        idle.removeIf(Socket::destroyed);
        while (!tickets.isEmpty() && (!idle.isEmpty() || places.size() < maxSockets)) {
          tickets.pollFirstEntry().getValue().accept(idle.isEmpty() ? dial() : anyIdle());
        }
        int keep = closing.signal().aborted() ? 0 : maxFreeSockets;
        while (idle.size() > keep) {
          // The listener of dial hears this error.
          anyIdle().destroy(new IllegalStateException("no longer needed"));
        }
      }

      private Socket anyIdle() {
        return idle.remove(dice.nextInt(idle.size()));
      }

      private Socket dial() {
        Socket socket = connect.get();
        places.add(socket);
        socket.on(Socket.ERROR, () -> log("a socket has ended with an error"));
        socket.on(
            Socket.CLOSE,
            () -> {
              places.remove(socket);
              serve();
            });
        return socket;
      }
    };
  }
}
