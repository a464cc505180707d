package sixphase.real;

import static org.assertj.core.api.Assertions.assertThat;
import static sixphase.js.Globals.setTimeout;
import static sixphase.node.EventEmitter.ERROR;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import sixphase.node.Net;
import sixphase.node.Runs;
import sixphase.node.Server;
import sixphase.node.Socket;

/** A thousand loopback connections that are all open at one moment, on one thread. */
@Timeout(300)
class ThousandConnectionsIT {
  private static final int BLOCK = 32_768;

  @Test
  void losesNoByteAndLeavesNothingBehind() {
    // The JDK opens some files once and keeps them, so count only after a first run.
    Runs.REAL.output(new Crowd(20)::start);
    long filesBefore = openFiles();
    Set<Thread> threadsBefore = Thread.getAllStackTraces().keySet();
    Crowd crowd = new Crowd(1_000);

    Runs.REAL.output(crowd::start);

    assertThat(crowd.outcomes)
        .isEqualTo(Map.of("echoed whole", 900, "ECONNRESET", 100, "ECONNREFUSED", 100));
    assertThat(crowd.writersHeldBack).isPositive();
    assertThat(crowd.serverSidesClosed).isEqualTo(1_000);
    // Counted inside the run, so that closing the host cannot hide a leak.
    assertThat(crowd.filesAtTheEnd).isLessThanOrEqualTo(crowd.filesAtTheStart);
    assertThat(openFiles()).isLessThanOrEqualTo(filesBefore);
    assertThat(Thread.getAllStackTraces().keySet()).isSubsetOf(threadsBefore);
  }

  /** Always 0 where the JDK cannot count them. */
  private static long openFiles() {
    return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
        ? unix.getOpenFileDescriptorCount()
        : 0;
  }

  /** Clients of an echo server. One in ten is reset, and one in fifty reads slowly. */
  private static final class Crowd {
    final Map<String, Integer> outcomes = new TreeMap<>();
    final List<Runnable> onceAllAreAccepted = new ArrayList<>();
    final int size;
    int accepted;
    int serverSidesClosed;
    int writersHeldBack;
    long filesAtTheStart;
    long filesAtTheEnd;

    Crowd(int size) {
      this.size = size;
    }

    void start() {
      filesAtTheStart = openFiles();
      Server server = Net.createServer(this::echo).listen(0);
      Server gone = Net.createServer(Socket::destroy).listen(0);
      int closedPort = gone.port();
      gone.close();
      for (int i = 0; i < size; i++) {
        Client client = new Client(i, Net.connect(server.port()));
        onceAllAreAccepted.add(client::send);
        if (i % 10 == 0) {
          Net.connect(closedPort).on(ERROR, error -> count(Runs.code(error)));
        }
      }
      onceAllAreAccepted.add(server::close);
      server.on(Server.CLOSE, () -> awaitClients());
    }

    private void awaitClients() {
      boolean allDone = outcomes.values().stream().mapToInt(n -> n).sum() == size + size / 10;
      setTimeout(allDone ? () -> filesAtTheEnd = openFiles() : this::awaitClients, 2);
    }

    private void echo(Socket peer) {
      peer.once(
          Socket.DATA,
          bytes -> {
            if (bytes[0] == 'R') {
              peer.resetAndDestroy();
            }
          });
      peer.on(
          Socket.DATA,
          bytes -> {
            if (!peer.write(bytes)) {
              peer.pause();
            }
          });
      peer.on(Socket.DRAIN, peer::resume);
      peer.on(Socket.CLOSE, () -> serverSidesClosed++);
      if (++accepted == size) {
        onceAllAreAccepted.forEach(Runnable::run);
      }
    }

    private void count(String outcome) {
      outcomes.merge(outcome, 1, Integer::sum);
    }

    private final class Client {
      private final CRC32 sent = new CRC32();
      private final CRC32 received = new CRC32();
      private final int number;
      private final Socket socket;
      private long owed;

      Client(int number, Socket socket) {
        this.number = number;
        this.socket = socket;
        socket.on(Socket.DATA, this::read);
        socket.on(ERROR, error -> count(Runs.code(error)));
        socket.on(Socket.CLOSE, this::closed);
      }

      private boolean isSlow() {
        return number % 50 == 1;
      }

      void send() {
        if (number % 10 == 0) {
          socket.write("R");
          return;
        }
        byte[] block = new byte[BLOCK];
        new Random(number).nextBytes(block);
        block[0] = 'E';
        // A slow reader's writer goes on until the kernel's buffers are full.
        boolean room = true;
        for (int i = 0; room && (isSlow() || i < 2); i++) {
          block[1] = (byte) i;
          sent.update(block);
          owed += block.length;
          room = socket.write(block);
        }
        writersHeldBack += room ? 0 : 1;
        socket.end();
      }

      private void read(byte[] bytes) {
        received.update(bytes);
        owed -= bytes.length;
        if (isSlow()) {
          socket.pause();
          setTimeout(socket::resume, 3);
        }
      }

      private void closed(boolean hadError) {
        if (!hadError) {
          count(owed == 0 && received.getValue() == sent.getValue() ? "echoed whole" : "damaged");
        }
      }
    }
  }
}
