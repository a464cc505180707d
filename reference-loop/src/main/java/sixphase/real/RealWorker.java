package sixphase.real;

import java.util.Set;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import sixphase.loop.Limits;
import sixphase.loop.NodeLoop;
import sixphase.loop.world.WorkerThread;

/** A worker on a thread, with a real host of its own. */
final class RealWorker extends WorkerThread {
  private static final Limits LIMITS = new Limits(Long.MAX_VALUE, Limits.DEFAULT.suspended());

  private final RealHost parent;
  private final RealHost host;
  private final ThreadFactory threads;
  private final Set<WorkerThread> running;

  RealWorker(RealHost parent, ThreadFactory threads, Set<WorkerThread> running) {
    this.parent = parent;
    this.host = parent.forWorker(this::throwIfStopped);
    this.threads = threads;
    this.running = running;
  }

  @Override
  protected void launch(Consumer<NodeLoop> body) {
    running.add(this);
    threads.newThread(() -> run(body)).start();
  }

  @Override
  public void postToWorker(String label, Runnable task) {
    host.post(label, task);
  }

  @Override
  protected void deliverToParent(String label, Runnable task) {
    parent.post(label, task);
  }

  @Override
  protected void wakeToStop() {
    host.selector.wakeup();
  }

  private void run(Consumer<NodeLoop> body) {
    try (host) {
      body.accept(new NodeLoop(host, LIMITS));
    } catch (RuntimeException | Error fatal) {
      // Such as a stack overflow. As in the simulation, it ends the parent's run too.
      postToParent(
          "worker failure",
          () -> {
            throw fatal;
          });
    } finally {
      running.remove(this);
    }
  }
}
