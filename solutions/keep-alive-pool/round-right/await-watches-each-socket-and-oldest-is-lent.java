package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.keepalivepool.*;
import sixphase.js.*;
import sixphase.node.Socket;

public class KeepAlivePool implements KeepAlivePoolContract {
  private record Waiter(Deferred<Socket> result, AbortSignal signal, Runnable onAbort) {}

  @Override
  public Pool open(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
    return new Pool() {
      private final Deque<Socket> idle = new ArrayDeque<>();
      private final Deque<Waiter> waiters = new ArrayDeque<>();
      private int open;
      private boolean closed;

      @Override
      public Promise<Socket> acquire(AbortSignal signal) {
        if (closed) {
          return Promise.reject(new IllegalStateException("closed"));
        }
        if (signal.aborted()) {
          return Promise.reject(signal.reason());
        }
        Deferred<Socket> result = Promise.withResolvers();
        Runnable onAbort = () -> result.reject(signal.reason());
        signal.addEventListener(onAbort);
        waiters.add(new Waiter(result, signal, onAbort));
        serve();
        return result.promise();
      }

      private void serve() {
        while (!waiters.isEmpty()) {
          if (waiters.peek().signal().aborted()) {
            waiters.remove();
            continue;
          }
          Socket socket = take();
          if (socket == null) {
            return;
          }
          Waiter waiter = waiters.remove();
          waiter.signal().removeEventListener(waiter.onAbort());
          waiter.result().resolve(socket);
        }
      }

      private Socket take() {
        while (!idle.isEmpty()) {
          Socket socket = idle.removeFirst();
          if (!socket.destroyed()) {
            return socket;
          }
        }
        return open < maxSockets ? dial() : null;
      }

      private Socket dial() {
        Socket socket = connect.get();
        open++;
        socket.on(Socket.ERROR, error -> log("socket failed: " + error.getMessage()));
        Deferred<Void> gone = Promise.withResolvers();
        socket.once(Socket.CLOSE, () -> gone.resolve(null));
        async(
            () -> {
              await(gone.promise());
              open--;
              idle.remove(socket);
              serve();
            });
        return socket;
      }

      @Override
      public void release(Socket socket) {
        if (closed || socket.destroyed()) {
          socket.destroy();
          return;
        }
        idle.add(socket);
        serve();
        trim();
      }

      private void trim() {
        idle.removeIf(Socket::destroyed);
        while (idle.size() > maxFreeSockets) {
          idle.removeLast().destroy();
        }
      }

      @Override
      public void close() {
        closed = true;
        for (Waiter waiter : waiters) {
          waiter.signal().removeEventListener(waiter.onAbort());
          waiter.result().reject(new IllegalStateException("closed"));
        }
        waiters.clear();
        idle.forEach(Socket::destroy);
        idle.clear();
      }
    };
  }
}
