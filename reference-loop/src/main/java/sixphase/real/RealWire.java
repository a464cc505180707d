package sixphase.real;

import static java.nio.channels.SelectionKey.OP_CONNECT;
import static java.nio.channels.SelectionKey.OP_READ;
import static java.nio.channels.SelectionKey.OP_WRITE;

import java.io.IOException;
import java.net.ConnectException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sixphase.loop.Callback;
import sixphase.loop.EventLoop;
import sixphase.loop.world.Failure;
import sixphase.loop.world.Wire;

/** A non-blocking socket. It asks the selector only for what it is waiting for. */
final class RealWire implements Wire, RealHost.Watched {
  private static final int CHUNK = 65_536;

  private final RealHost host;
  private final int port;
  private @Nullable SocketChannel channel;
  private @Nullable SelectionKey key;
  private @Nullable Listener listener;
  private boolean connecting;
  private boolean reading = true;
  private boolean ended;
  private boolean waitsForRoom;
  private boolean broken;
  private boolean closed;

  private RealWire(RealHost host, int port) {
    this.host = host;
    this.port = port;
  }

  static RealWire connect(RealHost host, int port, Listener listener) {
    RealWire wire = new RealWire(host, port);
    wire.attach(listener);
    wire.connecting = true;
    wire.attempt(
        () -> {
          wire.watch(SocketChannel.open());
          if (wire.channel().connect(Channels.loopback(port))) {
            host.handOver(wire.event("connect", wire::finishConnect));
          }
        });
    return wire;
  }

  static RealWire accepted(RealHost host, SocketChannel channel) throws IOException {
    RealWire wire = new RealWire(host, channel.socket().getLocalPort());
    wire.watch(channel);
    return wire;
  }

  @Override
  public void attach(Listener listener) {
    this.listener = listener;
    updateInterest();
  }

  @Override
  public void write(ByteBuffer bytes) {
    attempt(
        () -> {
          // The JDK copies all that it is offered, so offer no more than may well fit.
          boolean room = true;
          while (room && bytes.hasRemaining()) {
            ByteBuffer piece = bytes.slice(bytes.position(), Math.min(CHUNK, bytes.remaining()));
            bytes.position(bytes.position() + channel().write(piece));
            room = !piece.hasRemaining();
          }
          waitsForRoom = !room;
        });
  }

  @Override
  public void shutdown() {
    attempt(() -> channel().shutdownOutput());
  }

  @Override
  public void setReading(boolean reading) {
    this.reading = reading;
    updateInterest();
  }

  @Override
  public void close(boolean reset) {
    if (reset) {
      attempt(() -> channel().setOption(StandardSocketOptions.SO_LINGER, 0));
    }
    closed = true;
    Channels.close(channel);
  }

  @Override
  public void collect(List<Callback> ready) {
    int ops = Objects.requireNonNull(key).readyOps();
    if ((ops & OP_CONNECT) != 0) {
      ready.add(event("connect", this::finishConnect).get());
    }
    if ((ops & OP_READ) != 0) {
      ready.add(event("socket data", this::read).get());
    }
    if ((ops & OP_WRITE) != 0) {
      ready.add(event("socket writable", this::writable).get());
    }
  }

  private void watch(SocketChannel opened) throws IOException {
    channel = opened;
    opened.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
    key = opened.register(host.selector, 0, this);
  }

  private void finishConnect() throws IOException {
    if (connecting && channel().finishConnect()) {
      // TCP can connect a socket to itself, when it is given the very port that it is calling.
      if (channel().getLocalAddress().equals(channel().getRemoteAddress())) {
        throw new ConnectException();
      }
      connecting = false;
      listener().connected();
    }
  }

  private void read() throws IOException {
    if (reading && !ended) {
      ByteBuffer buffer = ByteBuffer.allocate(CHUNK);
      int count = channel().read(buffer);
      if (count > 0) {
        listener().received(Arrays.copyOf(buffer.array(), count));
      } else if (count < 0) {
        ended = true;
        listener().ended();
      }
    }
  }

  private void writable() {
    waitsForRoom = false;
    listener().writable();
  }

  private Supplier<Callback> event(String label, Step step) {
    return () -> EventLoop.current().request(label, () -> attempt(step));
  }

  /** A step that fails breaks the wire, and the listener hears of it in the next poll phase. */
  private void attempt(Step step) {
    if (broken || closed) {
      return;
    }
    try {
      step.run();
    } catch (IOException error) {
      broken = true;
      Failure failure = explain(error);
      host.post(
          connecting ? "failed connect" : "socket reset",
          () -> {
            if (!closed) {
              listener().failed(failure);
            }
          });
    } finally {
      updateInterest();
    }
  }

  private Failure explain(IOException error) {
    if (error instanceof ConnectException) {
      return Failure.refused(Channels.LOOPBACK + ":" + port);
    }
    // The JDK does not give the system's code. Once a socket is open, a loopback error is a reset.
    return key == null ? Channels.failure(error) : Failure.reset();
  }

  private void updateInterest() {
    if (key != null && key.isValid()) {
      int open = (reading && !ended ? OP_READ : 0) | (waitsForRoom ? OP_WRITE : 0);
      key.interestOps(broken ? 0 : connecting ? OP_CONNECT : open);
    }
  }

  private SocketChannel channel() {
    return Objects.requireNonNull(channel);
  }

  private Listener listener() {
    return Objects.requireNonNull(listener);
  }

  private interface Step {
    void run() throws IOException;
  }
}
