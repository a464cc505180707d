package sixphase.contracts.buildtheloop;

import java.util.List;

/** The operating system, as a loop sees it. It is given to you. */
public interface Host {
  /** A time-out that never expires. */
  long FOREVER = Long.MAX_VALUE;

  /**
   * The clock, in milliseconds. It need not start at 0. It moves while a callback is busy and while
   * {@link #poll} sleeps.
   */
  long now();

  /** Starts I/O that takes {@code ms}. Once it is done, {@link #poll} returns the callback. */
  void startIo(long ms, Runnable callback);

  /**
   * Sleeps until some I/O is done or {@code timeoutMs} has passed, whichever comes first.
   *
   * @param timeoutMs 0 only looks, and does not sleep; it must not be negative
   * @return the callbacks of all the I/O that is done, in order; the host does not call them
   */
  List<Runnable> poll(long timeoutMs);
}
