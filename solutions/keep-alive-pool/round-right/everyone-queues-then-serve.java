package course.keepalivepool;

import static sixphase.js.Globals.*;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import sixphase.contracts.keepalivepool.KeepAlivePoolContract;
import sixphase.js.*;
import sixphase.node.Socket;

public class KeepAlivePool implements KeepAlivePoolContract {
  @Override
  public Pool open(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
    return new Sockets(connect, maxSockets, maxFreeSockets);
  }

  private static final class Sockets implements Pool {
    final Supplier<Socket> connect;
    final int maxSockets;
    final int maxFree;
    final Deque<Socket> idle = new ArrayDeque<>();
    final Deque<Waiter> waiters = new ArrayDeque<>();
    int open;
    boolean closed;

    Sockets(Supplier<Socket> connect, int maxSockets, int maxFree) {
      this.connect = connect;
      this.maxSockets = maxSockets;
      this.maxFree = maxFree;
    }

    @Override
    public Promise<Socket> acquire(AbortSignal signal) {
      if (signal.aborted()) {
        return Promise.reject(signal.reason());
      }
      if (closed) {
        return Promise.reject(new IllegalStateException("The pool is closed."));
      }
      Waiter waiter = new Waiter(signal);
      waiters.add(waiter);
      signal.addEventListener(waiter);
      serve();
      return waiter.loan.promise();
    }

    @Override
    public void release(Socket socket) {
      if (closed) {
        socket.destroy();
        return;
      }
      idle.add(socket);
      serve();
      while (idle.size() > maxFree) {
        idle.poll().destroy();
      }
    }

    @Override
    public void close() {
      closed = true;
      rejectWaiters(new IllegalStateException("The pool is closed."));
      while (!idle.isEmpty()) {
        idle.poll().destroy();
      }
    }

    void rejectWaiters(RuntimeException error) {
      while (!waiters.isEmpty()) {
        nextWaiter().loan.reject(error);
      }
    }

    void serve() {
      idle.removeIf(Socket::destroyed);
      while (!waiters.isEmpty() && (!idle.isEmpty() || open < maxSockets)) {
        Waiter waiter = nextWaiter();
        if (waiter.signal.aborted()) {
          waiter.loan.reject(waiter.signal.reason());
        } else {
          waiter.loan.resolve(idle.isEmpty() ? dial() : idle.pollLast());
        }
      }
    }

    Waiter nextWaiter() {
      Waiter waiter = waiters.poll();
      waiter.signal.removeEventListener(waiter);
      return waiter;
    }

    Socket dial() {
      open++;
      Socket socket = connect.get();
      socket.on(Socket.ERROR, error -> {});
      socket.on(
          Socket.CLOSE,
          () -> {
            open--;
            serve();
          });
      return socket;
    }

    /** A caller, and its abort listener. */
    private final class Waiter implements Runnable {
      final AbortSignal signal;
      final Deferred<Socket> loan = Promise.withResolvers();

      Waiter(AbortSignal signal) {
        this.signal = signal;
      }

      @Override
      public void run() {
        waiters.remove(this);
        signal.removeEventListener(this);
        loan.reject(signal.reason());
      }
    }
  }
}
