package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.keepalivepool.*;
import sixphase.js.*;
import sixphase.node.Socket;

public class KeepAlivePool implements KeepAlivePoolContract {
  @Override
  public Pool open(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
    return new Agent(connect, maxSockets, maxFreeSockets);
  }

  private static final class Agent implements Pool {
    private final Supplier<Socket> connect;
    private final int maxSockets;
    private final int maxFree;
    private final LinkedList<Socket> idle = new LinkedList<>();
    private final TreeMap<Long, Group> line = new TreeMap<>();
    private final Map<AbortSignal, Group> groups = new IdentityHashMap<>();
    private long tickets;
    private int places;
    private RuntimeException closed;

    /** The waiters that share one signal, and its one listener. */
    private final class Group implements Runnable {
      final AbortSignal signal;
      final Map<Long, Deferred<Socket>> members = new TreeMap<>();

      Group(AbortSignal signal) {
        this.signal = signal;
      }

      Deferred<Socket> leave(long ticket) {
        line.remove(ticket);
        Deferred<Socket> result = members.remove(ticket);
        if (members.isEmpty()) {
          groups.remove(signal);
          signal.removeEventListener(this);
        }
        return result;
      }

      @Override
      public void run() {
        for (long ticket : List.copyOf(members.keySet())) {
          leave(ticket).reject(signal.reason());
        }
      }
    }

    Agent(Supplier<Socket> connect, int maxSockets, int maxFree) {
      this.connect = connect;
      this.maxSockets = maxSockets;
      this.maxFree = maxFree;
    }

    @Override
    public Promise<Socket> acquire(AbortSignal signal) {
      if (signal.aborted() || closed != null) {
        return Promise.reject(signal.aborted() ? signal.reason() : closed);
      }
      Deferred<Socket> result = Promise.withResolvers();
      Group group = groups.computeIfAbsent(signal, Group::new);
      if (group.members.isEmpty()) {
        signal.addEventListener(group);
      }
      group.members.put(++tickets, result);
      line.put(tickets, group);
      settle();
      return result.promise();
    }

    @Override
    public void release(Socket socket) {
      idle.add(socket.destroyed() ? socket : socket.unref());
      settle();
    }

    @Override
    public void close() {
      closed = new IllegalStateException("closed");
      while (!line.isEmpty()) {
        line.firstEntry().getValue().leave(line.firstKey()).reject(closed);
      }
      settle();
    }

    private void settle() {
      idle.removeIf(Socket::destroyed);
      while (!line.isEmpty() && (!idle.isEmpty() || places < maxSockets)) {
        Group group = line.firstEntry().getValue();
        if (group.signal.aborted()) {
          group.run();
        } else {
          group.leave(line.firstKey()).resolve(idle.isEmpty() ? dial() : idle.pop().ref());
        }
      }
      while (idle.size() > (closed == null ? maxFree : 0)) {
        idle.remove(idle.size() / 2).ref().destroy();
      }
    }

    private Socket dial() {
      Socket socket = connect.get();
      places++;
      socket.on(Socket.ERROR, error -> socket.destroy());
      socket.once(
          Socket.CLOSE,
          () -> {
            places--;
            if (!line.isEmpty()) {
              settle();
            }
          });
      return socket;
    }
  }
}
