package sixphase.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.setTimeout;
import static sixphase.js.Node.setImmediate;
import static sixphase.node.EventEmitter.ERROR;
import static sixphase.node.Runs.code;
import static sixphase.node.Runs.phase;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sixphase.sim.SimulatedWorld;

@Timeout(120)
class SocketTest {
  /** Connects to a server that takes one connection. */
  private static Socket connectTo(Consumer<Socket> onConnection) {
    Server server = Net.createServer(onConnection).listen(0);
    server.on(Server.CONNECTION, server::close);
    return Net.connect(server.port());
  }

  private static void logEvents(Socket socket) {
    socket.on(Socket.CONNECT, () -> log("connect in " + phase()));
    socket.on(Socket.TEXT, text -> log(text));
    socket.on(Socket.END, () -> log("end"));
    socket.on(ERROR, error -> log(code(error) + " in " + phase()));
    socket.on(Socket.CLOSE, hadError -> log("close " + hadError + " in " + phase()));
  }

  @ParameterizedTest
  @EnumSource
  void echoesAndClosesOnceBothSidesHaveEnded(Runs host) {
    Runnable script =
        () -> {
          Socket client = connectTo(peer -> peer.on(Socket.DATA, bytes -> peer.write(bytes)));
          logEvents(client);
          client.write("hello");
          client.end();
          log("connecting " + client.connecting());
        };

    assertThat(host.output(script))
        .containsExactly(
            "connecting true", "connect in poll", "hello", "end", "close false in close");
  }

  @ParameterizedTest
  @EnumSource
  void aRefusedConnectFailsInPollAndClosesInClose(Runs host) {
    Runnable script =
        () -> {
          Server gone = Net.createServer(Socket::destroy).listen(0);
          int port = gone.port();
          gone.close();
          logEvents(Net.connect(port));
        };

    assertThat(host.output(script)).containsExactly("ECONNREFUSED in poll", "close true in close");
  }

  @ParameterizedTest
  @EnumSource
  void aResetIsAnErrorAtTheOtherEnd(Runs host) {
    Runnable script =
        () -> {
          Socket client = connectTo(peer -> peer.on(Socket.DATA, peer::resetAndDestroy));
          logEvents(client);
          client.write("hello");
        };

    assertThat(host.output(script))
        .containsExactly("connect in poll", "ECONNRESET in poll", "close true in close");
  }

  @ParameterizedTest
  @EnumSource
  void closeFollowsDestroyAfterTheImmediates(Runs host) {
    Runnable script =
        () -> {
          Socket client = connectTo(peer -> {});
          logEvents(client);
          client.on(
              Socket.CONNECT,
              () -> {
                client.destroy();
                client.destroy();
                log("destroyed " + client.destroyed() + ", write " + client.write("late"));
                setImmediate(() -> log("immediate"));
              });
        };

    assertThat(host.output(script))
        .containsExactly(
            "connect in poll", "destroyed true, write false", "immediate", "close false in close");
  }

  @ParameterizedTest
  @EnumSource
  void aReaderThatStartsLateHoldsTheWriterBackAndLosesNothing(Runs host) {
    byte[] block = new byte[100_000];
    new Random(1).nextBytes(block);
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    ByteArrayOutputStream received = new ByteArrayOutputStream();
    Consumer<Socket> readLate =
        peer -> {
          setTimeout(() -> peer.pause().on(Socket.DATA, received::writeBytes), 5);
          setTimeout(peer::resume, 20);
        };
    Runnable script =
        () -> {
          Socket client = connectTo(readLate);
          client.on(
              Socket.CONNECT,
              () -> {
                do {
                  sent.writeBytes(block);
                } while (client.write(block));
              });
          client.on(Socket.DRAIN, () -> log("drain"));
          client.on(Socket.DRAIN, client::end);
        };

    assertThat(host.output(script)).containsExactly("drain");
    assertThat(Arrays.equals(received.toByteArray(), sent.toByteArray())).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void aPortInUseIsAnErrorEvent(Runs host) {
    Runnable script =
        () -> {
          Server first = Net.createServer(peer -> {}).listen(0);
          first.on(Server.LISTENING, () -> log("listening"));
          first.on(Server.CLOSE, () -> log("closed"));
          Server second = Net.createServer(peer -> {}).listen(first.port());
          second.on(ERROR, error -> log(code(error)));
          second.on(ERROR, first::close);
        };

    assertThat(host.output(script)).containsExactly("listening", "EADDRINUSE", "closed");
  }

  @ParameterizedTest
  @EnumSource
  void unreferencedHandlesLetTheLoopEnd(Runs host) {
    Runnable script =
        () -> {
          Server server = Net.createServer(Socket::unref).ref().unref().listen(0);
          Socket client = Net.connect(server.port()).unref().ref();
          client.on(Socket.CONNECT, () -> log("open " + !client.unref().destroyed()));
        };

    assertThat(host.output(script)).containsExactly("open true");
  }

  @Test
  void eachCrossingTakesTheLatencyAndACharacterMayBeSplit() {
    byte[] euro = "€".getBytes(UTF_8);
    Runnable script =
        () -> {
          SimulatedWorld.latency(10);
          logEvents(
              connectTo(
                  peer -> {
                    log("accepted");
                    peer.write(Arrays.copyOf(euro, 1));
                    setTimeout(() -> peer.write(Arrays.copyOfRange(euro, 1, 3)), 5);
                    setTimeout(peer::end, 7);
                  }));
        };

    assertThat(Runs.timed(script))
        .containsExactly(
            "accepted@10", "connect in poll@20", "€@25", "end@27", "close false in close@27");
  }

  @Test
  void writingAfterEndOrToAClosedPeerFails() {
    Runnable afterEnd =
        () -> {
          Socket client = connectTo(peer -> {});
          client.on(ERROR, error -> log(code(error)));
          client.end();
          client.write("late");
        };
    Runnable toClosedPeer =
        () -> {
          Socket client = connectTo(Socket::destroy);
          client.on(ERROR, error -> log(code(error)));
          client.write(new byte[200_000]);
        };

    assertThat(Runs.VIRTUAL.output(afterEnd)).containsExactly("EPIPE");
    assertThat(Runs.VIRTUAL.output(toClosedPeer)).containsExactly("ECONNRESET");
  }

  @Test
  void misuseIsNamed() {
    Runs.VIRTUAL.output(
        () -> {
          Server server = Net.createServer(peer -> {}).unref();
          assertThatThrownBy(() -> Net.connect(70_000)).hasMessageContaining("70000");
          assertThatThrownBy(server::port).hasMessageContaining("not listening");
          assertThatThrownBy(() -> server.listen(80).listen(81)).hasMessageContaining("port 80");
        });
  }
}
