package sixphase.real;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.Channel;
import org.jspecify.annotations.Nullable;
import sixphase.loop.world.Failure;

/** What servers and connections both do with a channel. */
final class Channels {
  static final String LOOPBACK = "127.0.0.1";

  private Channels() {}

  @SuppressWarnings("AddressSelection") // An address in digits: no name is looked up.
  static InetSocketAddress loopback(int port) {
    return new InetSocketAddress(LOOPBACK, port);
  }

  static Failure failure(IOException error) {
    return new Failure("EIO", error.toString());
  }

  static void close(@Nullable Channel channel) {
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException error) {
      throw failure(error);
    }
  }
}
