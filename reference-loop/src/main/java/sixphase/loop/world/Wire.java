package sixphase.loop.world;

import java.nio.ByteBuffer;

/** One end of a TCP connection, as the operating system offers it to a loop. */
public interface Wire {
  /** Names the listener of an accepted connection. Call it at once. */
  void attach(Listener listener);

  /** Takes as many bytes as there is room for. If some remain, the listener hears when to go on. */
  void write(ByteBuffer bytes);

  /** Tells the other end that no more bytes will come. */
  void shutdown();

  /** While an end does not read, the other end soon runs out of room. */
  void setReading(boolean reading);

  /** Frees this end. With {@code reset}, the other end gets ECONNRESET rather than an end. */
  void close(boolean reset);

  /** What happens on a wire. It is called in the poll phase, and never after the wire is closed. */
  interface Listener {
    void connected();

    void received(byte[] bytes);

    void ended();

    void writable();

    void failed(Failure failure);
  }
}
