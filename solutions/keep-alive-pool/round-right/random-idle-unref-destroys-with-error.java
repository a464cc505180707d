package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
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
    private final int maxFreeSockets;
    private final List<Socket> open = new ArrayList<>();
    private final List<Socket> idle = new ArrayList<>();
    private final Deque<Waiter> waiters = new ArrayDeque<>();
    private final Random random = new Random(9);
    private boolean closed;

    Sockets(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
      this.connect = connect;
      this.maxSockets = maxSockets;
      this.maxFreeSockets = maxFreeSockets;
    }

    @Override
    public Promise<Socket> acquire(AbortSignal signal) {
      if (signal.aborted()) {
        return Promise.reject(signal.reason());
      }
      if (closed) {
        return Promise.reject(new IllegalStateException("the pool is closed"));
      }
      Waiter waiter = new Waiter(signal);
      waiters.add(waiter);
      waiter.signal.addEventListener(waiter);
      serve();
      return waiter.loan.promise();
    }

    @Override
    public void release(Socket socket) {
      // An idle socket need not keep the process alive.
      idle.add(socket.destroyed() ? socket : socket.unref());
      serve();
    }

    @Override
    public void close() {
      closed = true;
      while (!waiters.isEmpty()) {
        waiters.element().leave().reject(new IllegalStateException("the pool is closed"));
      }
      serve();
    }

    private void serve() {
      idle.removeIf(Socket::destroyed);
      while (!waiters.isEmpty() && (!idle.isEmpty() || open.size() < maxSockets)) {
        Socket socket = idle.isEmpty() ? dial() : takeIdle();
        waiters.element().leave().resolve(socket);
      }
      while (idle.size() > (closed ? 0 : maxFreeSockets)) {
        takeIdle().destroy(new IllegalStateException("the pool has no use for this socket"));
      }
    }

    private Socket takeIdle() {
      return idle.remove(random.nextInt(idle.size())).ref();
    }

    private Socket dial() {
      Socket socket = connect.get();
      open.add(socket);
      socket.on(Socket.ERROR, () -> log("a socket failed"));
      socket.once(
          Socket.CLOSE,
          () -> {
            open.remove(socket);
            serve();
          });
      return socket;
    }

    /** It is its own abort listener. */
    private final class Waiter implements Runnable {
      final Deferred<Socket> loan = Promise.withResolvers();
      final AbortSignal signal;

      Waiter(AbortSignal signal) {
        this.signal = AbortSignal.any(signal);
      }

      @Override
      public void run() {
        leave().reject(signal.reason());
      }

      Deferred<Socket> leave() {
        waiters.remove(this);
        signal.removeEventListener(this);
        return loan;
      }
    }
  }
}
