// Breaks reuse: a system error on one socket destroys all the idle ones. Input: two idle sockets with maxFreeSockets 2, and the server resets one; the healthy one is destroyed too, and the next caller gets a third socket.
package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.keepalivepool.KeepAlivePoolContract;
import sixphase.js.*;
import sixphase.node.Socket;
import sixphase.node.SystemError;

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
    private final Deque<Waiter> waiters = new ArrayDeque<>();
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
      waiters.add(waiter);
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
      return waiters.peek();
    }

    private Waiter leave(Waiter waiter) {
      waiters.remove(waiter);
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
      socket.on(Socket.ERROR, error -> {
        // The provider has probably restarted, so the other idle sockets are stale.
        if (error instanceof SystemError) {
          while (!idle.isEmpty()) idle.poll().destroy();
        }
      });
      socket.on(Socket.CLOSE, () -> {
        open--;
        serve();
      });
      return socket;
    }
  }
}
