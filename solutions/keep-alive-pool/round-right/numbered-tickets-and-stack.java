package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.TreeMap;
import java.util.function.Supplier;
import sixphase.contracts.keepalivepool.KeepAlivePoolContract;
import sixphase.js.*;
import sixphase.node.Socket;

public class KeepAlivePool implements KeepAlivePoolContract {
  private static final class Agent implements Pool {
    private final TreeMap<Long, Ticket> line = new TreeMap<>();
    private final Deque<Socket> shelf = new ArrayDeque<>();
    private final Supplier<Socket> connect;
    private final int shelfSize;
    private int freePlaces;
    private long ticketsGiven;
    private RuntimeException closedError;

    Agent(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
      this.connect = connect;
      this.freePlaces = maxSockets;
      this.shelfSize = maxFreeSockets;
    }

    /** A waiting caller, which is also its own abort listener. */
    private final class Ticket implements Runnable {
      final long number = ticketsGiven++;
      final Deferred<Socket> answer = Promise.withResolvers();
      final AbortSignal signal;

      Ticket(AbortSignal signal) {
        this.signal = signal;
      }

      Deferred<Socket> leave() {
        line.remove(number);
        signal.removeEventListener(this);
        return answer;
      }

      @Override
      public void run() {
        leave().reject(signal.reason());
      }
    }

    @Override
    public Promise<Socket> acquire(AbortSignal signal) {
      if (closedError != null) return Promise.reject(closedError);
      if (signal.aborted()) return Promise.reject(signal.reason());
      shelf.removeIf(Socket::destroyed);
      if (!shelf.isEmpty()) return Promise.resolve(shelf.pop());
      if (freePlaces > 0) return Promise.resolve(dial());
      Ticket ticket = new Ticket(signal);
      line.put(ticket.number, ticket);
      signal.addEventListener(ticket);
      return ticket.answer.promise();
    }

    @Override
    public void release(Socket socket) {
      if (socket.destroyed() || handOver(() -> socket)) return;
      shelf.removeIf(Socket::destroyed);
      shelf.push(socket);
      trim(closedError == null ? shelfSize : 0);
    }

    @Override
    public void close() {
      closedError = new IllegalStateException("the pool is closed");
      for (Ticket ticket : new ArrayList<>(line.values())) ticket.leave().reject(closedError);
      trim(0);
    }

    // The socket that has been idle longest goes first.
    private void trim(int keep) {
      while (shelf.size() > keep) shelf.removeLast().destroy();
    }

    private boolean handOver(Supplier<Socket> source) {
      while (!line.isEmpty()) {
        Ticket first = line.firstEntry().getValue();
        if (!first.signal.aborted()) {
          first.leave().resolve(source.get());
          return true;
        }
        first.run();
      }
      return false;
    }

    private Socket dial() {
      freePlaces--;
      Socket socket = connect.get();
      socket.on(Socket.ERROR, error -> System.out.println("socket error: " + error));
      socket.on(
          Socket.CLOSE,
          hadError -> {
            freePlaces++;
            handOver(this::dial);
          });
      return socket;
    }
  }

  @Override
  public Pool open(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
    return new Agent(connect, maxSockets, maxFreeSockets);
  }
}
