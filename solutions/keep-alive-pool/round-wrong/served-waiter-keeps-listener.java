// Breaks clean: a waiter that gets a socket keeps its abort listener. Input: maxSockets 1, a second caller waits and is served, both release, and the pool is closed; a listener is still on the second caller's signal.
package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import sixphase.contracts.keepalivepool.KeepAlivePoolContract;
import sixphase.js.*;
import sixphase.node.Socket;

public class KeepAlivePool implements KeepAlivePoolContract {
  private static final class Waiter {
    final Deferred<Socket> answer = Promise.withResolvers();
    AbortSignal signal;
    Runnable onAbort;
  }

  @Override
  public Pool open(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
    return new Pool() {
      private final Deque<Socket> idle = new ArrayDeque<>();
      private final Deque<Waiter> waiters = new ArrayDeque<>();
      private int open;
      private boolean closed;

      @Override
      public Promise<Socket> acquire(AbortSignal signal) {
        if (signal.aborted()) {
          return Promise.reject(signal.reason());
        }
        if (closed) {
          return Promise.reject(new IllegalStateException("closed"));
        }
        while (!idle.isEmpty()) {
          Socket socket = idle.poll();
          if (!socket.destroyed()) {
            return Promise.resolve(socket);
          }
        }
        if (open < maxSockets) {
          return Promise.resolve(create());
        }
        Waiter waiter = new Waiter();
        waiter.signal = signal;
        waiter.onAbort =
            () -> {
              waiters.remove(waiter);
              waiter.answer.reject(signal.reason());
            };
        signal.addEventListener(waiter.onAbort);
        waiters.add(waiter);
        return waiter.answer.promise();
      }

      private Socket create() {
        Socket socket = connect.get();
        open++;
        socket.on(Socket.ERROR, error -> {});
        socket.on(
            Socket.CLOSE,
            () -> {
              open--;
              idle.remove(socket);
              if (!waiters.isEmpty()) {
                serve(create());
              }
            });
        return socket;
      }

      private void serve(Socket socket) {
        Waiter first = waiters.poll();
        first.answer.resolve(socket);
      }

      @Override
      public void release(Socket socket) {
        if (socket.destroyed()) {
          return;
        }
        idle.removeIf(Socket::destroyed);
        if (!waiters.isEmpty()) {
          serve(socket);
        } else if (!closed && idle.size() < maxFreeSockets) {
          idle.add(socket);
        } else {
          socket.destroy();
        }
      }

      @Override
      public void close() {
        closed = true;
        for (Waiter waiter : waiters) {
          waiter.signal.removeEventListener(waiter.onAbort);
          waiter.answer.reject(new IllegalStateException("closed"));
        }
        waiters.clear();
        idle.forEach(Socket::destroy);
        idle.clear();
      }
    };
  }
}
