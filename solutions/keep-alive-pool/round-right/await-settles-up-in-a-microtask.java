package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.keepalivepool.*;
import sixphase.js.*;
import sixphase.node.Socket;

public class KeepAlivePool implements KeepAlivePoolContract {
  private record Waiter(Deferred<Socket> loan, AbortSignal signal, Runnable listener) {}

  @Override
  public Pool open(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
    return new Pool() {
      private final Deque<Waiter> waiters = new ArrayDeque<>();
      private final Deque<Socket> idle = new ArrayDeque<>();
      private long open;
      private boolean closed;
      private boolean planned;

      @Override
      public Promise<Socket> acquire(AbortSignal signal) {
        if (closed) {
          return Promise.reject(new IllegalStateException("the pool is closed"));
        }
        if (signal.aborted()) {
          return Promise.reject(signal.reason());
        }
        Deferred<Socket> loan = Promise.withResolvers();
        Runnable listener =
            () -> {
              waiters.removeIf(waiter -> waiter.loan() == loan);
              loan.reject(signal.reason());
            };
        signal.addEventListener(listener);
        waiters.add(new Waiter(loan, signal, listener));
        plan();
        return loan.promise();
      }

      @Override
      public void release(Socket socket) {
        idle.add(socket);
        plan();
      }

      @Override
      public void close() {
        closed = true;
        plan();
      }

      private void plan() {
        if (!planned) {
          planned = true;
          async(
              () -> {
                await(Promise.resolve());
                await(Promise.resolve());
                planned = false;
                settleUp();
              });
        }
      }

      private void settleUp() {
        idle.removeIf(Socket::destroyed);
        while (!waiters.isEmpty() && (closed || !idle.isEmpty() || open < maxSockets)) {
          Waiter waiter = waiters.remove();
          waiter.signal().removeEventListener(waiter.listener());
          if (closed) {
            waiter.loan().reject(new IllegalStateException("the pool is closed"));
          } else {
            waiter.loan().resolve(idle.isEmpty() ? dial() : idle.removeFirst());
          }
        }
        while (idle.size() > (closed ? 0 : maxFreeSockets)) {
          idle.removeFirst().destroy();
        }
      }

      private Socket dial() {
        Socket socket = connect.get();
        open++;
        socket.on(Socket.ERROR, () -> {});
        socket.once(
            Socket.CLOSE,
            () -> {
              open--;
              plan();
            });
        return socket;
      }
    };
  }
}
