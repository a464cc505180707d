package sixphase.real;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import sixphase.loop.Callback;
import sixphase.loop.EventLoop;
import sixphase.loop.Halt;
import sixphase.loop.Host;
import sixphase.loop.world.Timetable;
import sixphase.loop.world.World;

/**
 * Real time and real I/O for one loop. The poll phase is one call to the operating system, which
 * sleeps until a socket is ready, another thread has finished something or the time is up.
 *
 * <pre>{@code
 * try (RealHost host = new RealHost()) {
 *   new NodeLoop(host).run(script);
 * }
 * }</pre>
 */
public final class RealHost implements Host, World.Provider, AutoCloseable {
  final Selector selector;
  final Timetable timetable = new Timetable();
  private final Queue<Supplier<Callback>> fromOtherThreads = new ConcurrentLinkedQueue<>();
  private final RealWorld world;
  private final long origin;
  private final Runnable throwIfStopped;

  public RealHost() {
    this(System.nanoTime(), () -> {});
  }

  private RealHost(long origin, Runnable throwIfStopped) {
    this.origin = origin;
    this.throwIfStopped = throwIfStopped;
    try {
      this.selector = Selector.open();
    } catch (IOException noSelector) {
      throw new UncheckedIOException(noSelector);
    }
    this.world = new RealWorld(this);
  }

  /**
   * The one door for other threads: runs {@code task} in the loop's next poll phase. It does not
   * keep the loop alive, and a loop that has ended drops it.
   */
  public void post(String label, Runnable task) {
    handOver(() -> EventLoop.current().request(label, task));
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - origin);
  }

  @Override
  public void busy(long ms) {
    long start = System.nanoTime();
    long nanos = TimeUnit.MILLISECONDS.toNanos(Timetable.after(0, ms));
    while (System.nanoTime() - start < nanos) {
      checkForStop();
      Thread.onSpinWait();
    }
  }

  @Override
  public List<Callback> poll(long timeoutMs) {
    checkForStop();
    sleep(Math.min(timeoutMs, timetable.next() - now()));
    checkForStop();
    List<Callback> ready = timetable.takeDue(now());
    for (SelectionKey key : selector.selectedKeys()) {
      ((Watched) key.attachment()).collect(ready);
    }
    selector.selectedKeys().clear();
    // Counting first keeps a thread that posts without pause from holding the loop in this phase.
    for (int left = fromOtherThreads.size(); left > 0; left--) {
      ready.add(fromOtherThreads.remove().get());
    }
    return ready;
  }

  /** Closes every socket, and stops every thread that this host started. Call it after the run. */
  @Override
  public void close() {
    if (!selector.isOpen()) {
      return;
    }
    try (selector) {
      world.close();
      for (SelectionKey key : List.copyOf(selector.keys())) {
        key.channel().close();
      }
    } catch (IOException notClosed) {
      throw new UncheckedIOException(notClosed);
    }
  }

  /** A host with the same clock, for a worker's loop. */
  RealHost forWorker(Runnable throwIfStopped) {
    return new RealHost(origin, throwIfStopped);
  }

  /** Any thread may call it. The loop's thread asks for the callback when it next polls. */
  void handOver(Supplier<Callback> callback) {
    fromOtherThreads.add(callback);
    selector.wakeup();
  }

  private void sleep(long ms) {
    try {
      if (ms <= 0 || !fromOtherThreads.isEmpty()) {
        selector.selectNow();
      } else {
        selector.select(Math.min(ms, Integer.MAX_VALUE));
      }
    } catch (IOException broken) {
      throw new UncheckedIOException(broken);
    }
  }

  private void checkForStop() {
    if (!selector.isOpen()) {
      throw new IllegalStateException("This host is closed. Make a new one for each run.");
    }
    throwIfStopped.run();
    if (Thread.currentThread().isInterrupted()) {
      throw new Halt("The loop's thread was interrupted.");
    }
  }

  /** A channel that the selector watches. */
  interface Watched {
    /** Adds a callback for each thing that the channel is ready for. */
    void collect(List<Callback> ready);
  }
}
