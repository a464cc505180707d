package sixphase.real;

import java.io.IOException;
import java.net.BindException;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.function.Consumer;
import sixphase.loop.Callback;
import sixphase.loop.EventLoop;
import sixphase.loop.world.Failure;
import sixphase.loop.world.Wire;
import sixphase.loop.world.World.Acceptor;

/** A listening socket on the loopback address. It accepts one connection in each poll phase. */
final class RealServer implements RealHost.Watched {
  private static final int BACKLOG = 4_096;

  private final RealHost host;
  private final ServerSocketChannel channel;
  private final Consumer<Wire> onConnection;

  private RealServer(RealHost host, ServerSocketChannel channel, Consumer<Wire> onConnection) {
    this.host = host;
    this.channel = channel;
    this.onConnection = onConnection;
  }

  static Acceptor listen(RealHost host, int port, Consumer<Wire> onConnection) {
    ServerSocketChannel channel = null;
    try {
      channel = ServerSocketChannel.open();
      channel.bind(Channels.loopback(port), BACKLOG).configureBlocking(false);
      RealServer server = new RealServer(host, channel, onConnection);
      channel.register(host.selector, SelectionKey.OP_ACCEPT, server);
      return new Acceptor(channel.socket().getLocalPort(), server::stop);
    } catch (IOException error) {
      Channels.close(channel);
      throw error instanceof BindException ? Failure.portInUse(port) : Channels.failure(error);
    }
  }

  @Override
  public void collect(List<Callback> ready) {
    ready.add(EventLoop.current().request("connection", this::accept));
  }

  private void accept() {
    SocketChannel accepted = null;
    try {
      accepted = channel.isOpen() ? channel.accept() : null;
      if (accepted != null) {
        onConnection.accept(RealWire.accepted(host, accepted));
      }
    } catch (IOException error) {
      Channels.close(accepted);
      throw Channels.failure(error);
    }
  }

  private void stop() {
    Channels.close(channel);
    try {
      // A watched channel keeps its port until the selector has looked at it once more.
      host.selector.selectNow();
      host.selector.selectedKeys().clear();
    } catch (IOException error) {
      throw Channels.failure(error);
    }
  }
}
