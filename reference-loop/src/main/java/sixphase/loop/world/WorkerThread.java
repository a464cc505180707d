package sixphase.loop.world;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sixphase.loop.Halt;
import sixphase.loop.NodeLoop;
import sixphase.loop.Uncaught;

/** A thread with a loop of its own. Tasks cross in both directions, in the order of posting. */
public abstract class WorkerThread {
  private final NodeLoop parent = NodeLoop.current();
  private volatile boolean stopped;

  protected WorkerThread() {}

  /**
   * Runs {@code script} on the worker's loop. When that loop ends, the parent's loop calls {@code
   * onExit} with the error that ended it, or with null.
   */
  public final void start(Runnable script, Consumer<@Nullable RuntimeException> onExit) {
    launch(
        loop -> {
          // As in Node, a worker prints through its parent.
          loop.tracer().onLog(line -> postToParent("worker output", () -> parent.log(line)));
          try {
            loop.run(script);
            postToParent("worker exit", () -> onExit.accept(null));
          } catch (Uncaught uncaught) {
            postToParent("worker error", () -> onExit.accept(causeOf(uncaught)));
          } catch (Stopped expected) {
            // Whoever stopped the worker knows that it has ended.
          }
        });
  }

  /** Called by the worker. The task is dropped if the worker is stopped before it runs. */
  public final void postToParent(String label, Runnable task) {
    deliverToParent(
        label,
        () -> {
          if (!stopped) {
            task.run();
          }
        });
  }

  /** Called by the parent. */
  public abstract void postToWorker(String label, Runnable task);

  /** Called by the parent: ends the worker's loop at its next chance. */
  public final void stop() {
    stopped = true;
    wakeToStop();
  }

  /** For the worker's host: unwinds the worker's loop if the parent has stopped it. */
  public final void throwIfStopped() {
    if (stopped) {
      throw new Stopped();
    }
  }

  /** Makes a loop, and hands it to {@code body} on the new thread. */
  protected abstract void launch(Consumer<NodeLoop> body);

  protected abstract void deliverToParent(String label, Runnable task);

  protected abstract void wakeToStop();

  private static RuntimeException causeOf(Uncaught uncaught) {
    return uncaught.getCause() instanceof RuntimeException cause ? cause : uncaught;
  }

  private static final class Stopped extends Halt {
    Stopped() {
      super("the worker was terminated");
    }
  }
}
