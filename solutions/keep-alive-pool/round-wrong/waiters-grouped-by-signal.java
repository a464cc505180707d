// Breaks waiters: the waiters are kept in groups by signal, so a caller jumps ahead to the group of its signal. Input: maxSockets 1 and the socket lent; callers 1, 2 and 3 wait with signals A, B and A; they are served as 1, 3, 2.
package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.keepalivepool.KeepAlivePoolContract;
import sixphase.js.*;
import sixphase.node.Socket;

public class KeepAlivePool implements KeepAlivePoolContract {
  @Override
  public Pool open(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
    return new Sockets(connect, maxSockets, maxFreeSockets);
  }

  private static final class Waiter {
    final Deferred<Socket> loan = Promise.withResolvers();
    AbortSignal signal;
    Runnable onAbort;
  }

  private static final class Sockets implements Pool {
    private final Supplier<Socket> connect;
    private final int maxSockets;
    private final int maxFree;
    private final Deque<Socket> idle = new ArrayDeque<>();
    private final Map<AbortSignal, Deque<Waiter>> waiters = new LinkedHashMap<>();
    private int open;
    private boolean closed;

    Sockets(Supplier<Socket> connect, int maxSockets, int maxFree) {
      this.connect = connect;
      this.maxSockets = maxSockets;
      this.maxFree = maxFree;
    }

    @Override
    public Promise<Socket> acquire(AbortSignal signal) {
      if (signal.aborted()) return Promise.reject(signal.reason());
      if (closed) return Promise.reject(new IllegalStateException("The pool is closed."));
      Waiter waiter = new Waiter();
      waiter.signal = signal;
      waiter.onAbort = () -> {
        leave(waiter);
        waiter.loan.reject(signal.reason());
      };
      signal.addEventListener(waiter.onAbort);
      waiters.computeIfAbsent(signal, unused -> new ArrayDeque<>()).add(waiter);
      serve();
      return waiter.loan.promise();
    }

    @Override
    public void release(Socket socket) {
      if (socket.destroyed()) return;
      if (closed) {
        socket.destroy();
        return;
      }
      idle.add(socket);
      serve();
      while (idle.size() > maxFree) idle.poll().destroy();
    }

    @Override
    public void close() {
      closed = true;
      while (!waiters.isEmpty()) {
        leave(first()).loan.reject(new IllegalStateException("The pool is closed."));
      }
      while (!idle.isEmpty()) idle.poll().destroy();
    }

    private Waiter first() {
      return waiters.values().iterator().next().peek();
    }

    private Waiter leave(Waiter waiter) {
      Deque<Waiter> group = waiters.get(waiter.signal);
      group.remove(waiter);
      if (group.isEmpty()) waiters.remove(waiter.signal);
      waiter.signal.removeEventListener(waiter.onAbort);
      return waiter;
    }

    private void serve() {
      idle.removeIf(Socket::destroyed);
      while (!waiters.isEmpty() && (!idle.isEmpty() || open < maxSockets)) {
        leave(first()).loan.resolve(idle.isEmpty() ? dial() : idle.pollLast());
      }
    }

    private Socket dial() {
      Socket socket = connect.get();
      open++;
      socket.on(Socket.ERROR, error -> {});
      socket.on(Socket.CLOSE, () -> {
        open--;
        serve();
      });
      return socket;
    }
  }
}
