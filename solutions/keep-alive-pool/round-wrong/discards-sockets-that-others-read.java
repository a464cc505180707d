// Breaks reuse: a released socket is destroyed if anybody still listens to its data, although others may listen. Input: maxSockets 1, maxFreeSockets 1, and a byte counter that listens to DATA; the socket is destroyed on release, and the next caller gets a second one.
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
      private final Runnable ignoreError = () -> {};
      private int open;
      private boolean closed;

      @Override
      public Promise<Socket> acquire(AbortSignal signal) {
        if (signal.aborted()) {
          return Promise.reject(signal.reason());
        }
        if (closed) {
          return Promise.reject(new IllegalStateException("the pool is closed"));
        }
        Deferred<Socket> loan = Promise.withResolvers();
        Runnable listener =
            () -> {
              waiters.removeIf(waiter -> waiter.loan() == loan);
              loan.reject(signal.reason());
            };
        signal.addEventListener(listener);
        waiters.add(new Waiter(loan, signal, listener));
        serve();
        return loan.promise();
      }

      @Override
      public void release(Socket socket) {
        // A reader that is left over would hear the next caller's replies.
        boolean stillRead = socket.listenerCount(Socket.DATA) + socket.listenerCount(Socket.TEXT) > 0;
        if (closed || stillRead) {
          socket.destroy();
          return;
        }
        idle.add(socket);
        serve();
      }

      @Override
      public void close() {
        closed = true;
        while (!waiters.isEmpty()) {
          nextLoan().reject(new IllegalStateException("the pool is closed"));
        }
        for (Socket socket : idle) {
          socket.destroy();
        }
        idle.clear();
      }

      private void serve() {
        idle.removeIf(Socket::destroyed);
        while (!waiters.isEmpty() && (!idle.isEmpty() || open < maxSockets)) {
          nextLoan().resolve(idle.isEmpty() ? dial() : idle.removeLast());
        }
        while (idle.size() > maxFreeSockets) {
          idle.removeFirst().destroy();
        }
      }

      private Deferred<Socket> nextLoan() {
        Waiter waiter = waiters.remove();
        waiter.signal().removeEventListener(waiter.listener());
        return waiter.loan();
      }

      private Socket dial() {
        Socket socket = connect.get();
        open++;
        socket.on(Socket.ERROR, ignoreError);
        socket.on(
            Socket.CLOSE,
            () -> {
              open--;
              serve();
            });
        return socket;
      }
    };
  }
}
