package course.keepalivepool;

import static sixphase.js.Globals.*;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import sixphase.contracts.keepalivepool.KeepAlivePoolContract;
import sixphase.js.*;
import sixphase.node.Socket;

public class KeepAlivePool implements KeepAlivePoolContract {
  private record Waiter(Deferred<Socket> loan, AbortSignal signal, Runnable onAbort) {}

  @Override
  public Pool open(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
    return new Pool() {
      final List<Socket> all = new ArrayList<>();
      final List<Socket> free = new ArrayList<>();
      final TreeMap<Long, Waiter> line = new TreeMap<>();
      long tickets;
      boolean closed;

      @Override
      public Promise<Socket> acquire(AbortSignal signal) {
        if (closed) {
          return Promise.reject(new IllegalStateException("The pool is closed."));
        }
        if (signal.aborted()) {
          return Promise.reject(signal.reason());
        }
        free.removeIf(Socket::destroyed);
        if (!free.isEmpty()) {
          return Promise.resolve(free.remove(0));
        }
        if (all.size() < maxSockets) {
          return Promise.resolve(fresh());
        }
        long ticket = tickets++;
        Deferred<Socket> loan = Promise.withResolvers();
        Runnable onAbort = () -> leave(ticket).reject(signal.reason());
        line.put(ticket, new Waiter(loan, signal, onAbort));
        signal.addEventListener(onAbort);
        return loan.promise();
      }

      @Override
      public void release(Socket socket) {
        if (socket.destroyed()) {
          return;
        }
        free.removeIf(Socket::destroyed);
        if (!line.isEmpty()) {
          leave(line.firstKey()).resolve(socket);
        } else if (!closed && free.size() < maxFreeSockets) {
          free.add(socket);
        } else {
          socket.destroy();
        }
      }

      @Override
      public void close() {
        closed = true;
        while (!line.isEmpty()) {
          leave(line.firstKey()).reject(new IllegalStateException("The pool is closed."));
        }
        free.forEach(Socket::destroy);
        free.clear();
      }

      Deferred<Socket> leave(long ticket) {
        Waiter waiter = line.remove(ticket);
        waiter.signal().removeEventListener(waiter.onAbort());
        return waiter.loan();
      }

      Socket fresh() {
        Socket socket = connect.get();
        all.add(socket);
        socket.on(Socket.ERROR, error -> {});
        socket.on(
            Socket.CLOSE,
            () -> {
              all.remove(socket);
              free.remove(socket);
              if (!line.isEmpty()) {
                leave(line.firstKey()).resolve(fresh());
              }
            });
        return socket;
      }
    };
  }
}
