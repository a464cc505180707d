package sixphase.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Functions that can pause, which is what {@code await} needs. Java 17 can only pause a thread, so
 * each borrows one. Exactly one thread runs at any time: whoever resumes a coroutine sleeps until
 * it pauses again, so the program stays as single-threaded as JavaScript.
 */
public final class Coroutines {
  /** Address space only: a page of stack costs memory when it is first used. */
  public static final long STACK_BYTES = 32L << 20;

  private static final Executor THREADS =
      new ThreadPoolExecutor(
          0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>(), Coroutines::daemon);

  private final EventLoop loop;
  private final int limit;
  private final List<Coroutine> unfinished = new ArrayList<>();
  private @Nullable Coroutine running;

  Coroutines(EventLoop loop, int limit) {
    this.loop = loop;
    this.limit = limit;
  }

  /** Runs {@code body} until it ends or first pauses. */
  public void start(Runnable body) {
    loop.requireOwnThread();
    if (unfinished.size() >= limit) {
      throw new LimitExceeded("More than " + limit + " async functions are unfinished at once.");
    }
    Coroutine coroutine = new Coroutine();
    unfinished.add(coroutine);
    coroutine.switchTo(() -> THREADS.execute(() -> coroutine.runOnOwnThread(body)));
  }

  /** The coroutine that is running the caller. */
  public Coroutine running() {
    if (running == null) {
      throw new IllegalStateException(
          "await works only inside async(() -> { ... }), not in a callback or a plain method.");
    }
    return running;
  }

  /** Frees the threads of functions that are still waiting when the run ends. */
  void unwind() {
    while (!unfinished.isEmpty()) {
      unfinished.get(unfinished.size() - 1).resume();
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(null, work, "sixphase-async", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  /** One call of an async function. */
  public final class Coroutine {
    private volatile boolean hasTheFloor;
    private @Nullable Thread own;
    private @Nullable Thread resumer;
    private @Nullable Throwable fatal;

    private Coroutine() {}

    /** Continues after {@link #pause}, and returns when the coroutine pauses again or ends. */
    public void resume() {
      Thread paused = own;
      switchTo(() -> LockSupport.unpark(paused));
    }

    /** Called by the coroutine itself: gives way until someone calls {@link #resume}. */
    public void pause() {
      if (!loop.hasEnded()) {
        giveBack();
        while (!hasTheFloor) {
          LockSupport.park();
        }
        loop.activeThread = own;
      }
      if (loop.hasEnded()) {
        throw new Halt("the run has ended");
      }
    }

    private void switchTo(Runnable wake) {
      Coroutine outer = running;
      running = this;
      resumer = Thread.currentThread();
      hasTheFloor = true;
      try {
        wake.run();
      } catch (OutOfMemoryError noThread) {
        unfinished.remove(this);
        throw noThread;
      }
      while (hasTheFloor) {
        LockSupport.park();
      }
      running = outer;
      loop.activeThread = Thread.currentThread();
      if (fatal != null && !loop.hasEnded()) {
        if (fatal instanceof Error error) {
          throw error;
        }
        throw new IllegalStateException(fatal);
      }
    }

    private void runOnOwnThread(Runnable body) {
      try {
        own = Thread.currentThread();
        loop.activeThread = own;
        EventLoop.CURRENT.set(loop);
        body.run();
      } catch (Throwable thrown) {
        fatal = thrown;
      } finally {
        EventLoop.CURRENT.remove();
        unfinished.remove(unfinished.lastIndexOf(this));
        giveBack();
      }
    }

    private void giveBack() {
      Thread sleeper = resumer;
      hasTheFloor = false;
      LockSupport.unpark(sleeper);
    }
  }
}
