package sixphase.loop;

import java.util.List;

/** What a loop needs from the world: a clock, and a way to wait for I/O. */
public interface Host {
  /** A time-out that never expires. */
  long FOREVER = Long.MAX_VALUE;

  /** Milliseconds since the host was made. */
  long now();

  /** Spends time as synchronous work does: nothing else runs meanwhile. */
  void busy(long ms);

  /** Waits until some I/O is ready or the time-out expires, and returns the ready callbacks. */
  List<Callback> poll(long timeoutMs);
}
