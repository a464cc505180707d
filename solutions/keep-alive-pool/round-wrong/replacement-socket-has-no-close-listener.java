// Breaks replace: the socket that is opened for a waiter gets no CLOSE listener. Input: maxSockets 1, three callers, and the first two sockets are destroyed in turn; the third caller waits for ever.
package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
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
    private final Supplier<Socket> connect;
    private final int maxSockets;
    private final int maxFree;
    private final List<Socket> open = new ArrayList<>();
    private final Deque<Socket> idle = new ArrayDeque<>();
    private final Deque<Waiter> waiters = new ArrayDeque<>();
    private boolean closed;

    Sockets(Supplier<Socket> connect, int maxSockets, int maxFree) {
      this.connect = connect;
      this.maxSockets = maxSockets;
      this.maxFree = maxFree;
    }

    @Override
    public Promise<Socket> acquire(AbortSignal signal) {
      if (closed) {
        return Promise.reject(new IllegalStateException("the pool is closed"));
      }
      if (signal.aborted()) {
        return Promise.reject(signal.reason());
      }
      Waiter waiter = new Waiter(signal);
      waiters.add(waiter);
      signal.addEventListener(waiter);
      serve();
      return waiter.result.promise();
    }

    @Override
    public void release(Socket socket) {
      if (socket.destroyed()) {
        return;
      }
      if (closed) {
        socket.destroy();
        return;
      }
      idle.add(socket);
      serve();
      if (idle.size() > maxFree) {
        idle.removeLast().destroy();
      }
    }

    @Override
    public void close() {
      closed = true;
      while (!waiters.isEmpty()) {
        next().reject(new IllegalStateException("the pool is closed"));
      }
      while (!idle.isEmpty()) {
        idle.remove().destroy();
      }
    }

    private void serve() {
      idle.removeIf(Socket::destroyed);
      while (!waiters.isEmpty() && (!idle.isEmpty() || open.size() < maxSockets)) {
        next().resolve(idle.isEmpty() ? dial() : idle.removeFirst());
      }
    }

    private Deferred<Socket> next() {
      Waiter waiter = waiters.remove();
      waiter.signal.removeEventListener(waiter);
      return waiter.result;
    }

    private Socket dial() {
      Socket socket = connect.get();
      open.add(socket);
      socket.on(Socket.ERROR, error -> {});
      socket.on(Socket.CLOSE, () -> gone(socket));
      return socket;
    }

    private void gone(Socket socket) {
      open.remove(socket);
      if (!waiters.isEmpty()) {
        Socket fresh = connect.get();
        open.add(fresh);
        fresh.on(Socket.ERROR, error -> {});
        next().resolve(fresh);
      }
    }

    private final class Waiter implements Runnable {
      final AbortSignal signal;
      final Deferred<Socket> result = Promise.withResolvers();

      Waiter(AbortSignal signal) {
        this.signal = signal;
      }

      @Override
      public void run() {
        waiters.remove(this);
        signal.removeEventListener(this);
        result.reject(signal.reason());
      }
    }
  }
}
