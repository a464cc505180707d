package course.keepalivepool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sixphase.contracts.keepalivepool.KeepAlivePoolContract;
import sixphase.js.*;
import sixphase.node.Socket;

public class KeepAlivePool implements KeepAlivePoolContract {
  private enum Status { LENT, BACK }

  private static final class Place {
    final Socket socket;
    Status status = Status.LENT;

    Place(Socket socket) {
      this.socket = socket;
    }

    boolean idle() {
      return status == Status.BACK && !socket.destroyed();
    }
  }

  private record Claim(AbortSignal signal, Deferred<Socket> answer, Runnable onAbort) {}

  @Override
  public Pool open(Supplier<Socket> connect, int maxSockets, int maxFreeSockets) {
    return new Pool() {
      private final List<Place> places = new ArrayList<>();
      private final LinkedList<Claim> claims = new LinkedList<>();
      private boolean closed;

      @Override
      public Promise<Socket> acquire(AbortSignal signal) {
        if (signal.aborted()) {
          return Promise.reject(signal.reason());
        }
        Deferred<Socket> answer = Promise.withResolvers();
        Runnable onAbort =
            () -> {
              claims.removeIf(claim -> claim.answer() == answer);
              answer.reject(signal.reason());
            };
        signal.addEventListener(onAbort);
        claims.add(new Claim(signal, answer, onAbort));
        reconcile();
        return answer.promise();
      }

      @Override
      public void release(Socket socket) {
        places.stream().filter(p -> p.socket == socket).forEach(p -> p.status = Status.BACK);
        reconcile();
      }

      @Override
      public void close() {
        closed = true;
        reconcile();
      }

      // Answers as many claims as it can, and then trims the idle sockets.
      private void reconcile() {
        while (!claims.isEmpty() && answered(claims.getFirst())) {
          Claim claim = claims.removeFirst();
          claim.signal().removeEventListener(claim.onAbort());
        }
        places.stream()
            .filter(Place::idle)
            .skip(closed ? 0 : maxFreeSockets)
            .toList()
            .forEach(place -> place.socket.destroy());
      }

      private boolean answered(Claim claim) {
        if (claim.signal().aborted()) {
          claim.answer().reject(claim.signal().reason());
          return true;
        }
        if (closed) {
          claim.answer().reject(new IllegalStateException("the pool is closed"));
          return true;
        }
        Optional<Place> found = places.stream().filter(Place::idle).findFirst().or(this::grow);
        found.ifPresent(
            place -> {
              place.status = Status.LENT;
              claim.answer().resolve(place.socket);
            });
        return found.isPresent();
      }

      private Optional<Place> grow() {
        if (places.size() >= maxSockets) {
          return Optional.empty();
        }
        Place place = new Place(connect.get());
        places.add(place);
        place.socket.on(Socket.ERROR, () -> {});
        place.socket.once(
            Socket.CLOSE,
            () -> {
              places.remove(place);
              reconcile();
            });
        return Optional.of(place);
      }
    };
  }
}
