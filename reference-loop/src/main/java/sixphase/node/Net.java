package sixphase.node;

import java.util.function.Consumer;

/** TCP between the ports of one machine, like Node's {@code net}. */
public final class Net {
  private Net() {}

  /** Starts to connect. The socket emits CONNECT, or else ERROR and then CLOSE. */
  public static Socket connect(int port) {
    requirePort(port);
    return new Socket((world, listener) -> world.connect(port, listener), true);
  }

  /** A server that hands each connection to {@code onConnection} once it listens. */
  public static Server createServer(Consumer<Socket> onConnection) {
    Server server = new Server();
    server.on(Server.CONNECTION, onConnection);
    return server;
  }

  static void requirePort(int port) {
    if (port < 0 || port > 65_535) {
      throw new IllegalArgumentException("a port is from 0 to 65535, but got " + port);
    }
  }
}
