package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import sixphase.contracts.idlequeue.IdleQueueContract;
import sixphase.contracts.idlequeue.JobQueue;
import sixphase.js.*;

public class IdleQueue implements IdleQueueContract {
  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    return new Chores(showProgress);
  }

  private static final class Chores implements JobQueue {
    private final IntConsumer showProgress;
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private boolean working;
    private sixphase.browser.Request frame;
    private int done;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      if (!working) {
        working = true;
        schedule();
      }
    }

    private void schedule() {
      if (hasIdleCallbacks()) {
        requestIdleCallback(deadline -> work(deadline::timeRemaining));
      } else {
        setTimeout(this::fallback, 0);
      }
    }

    private void fallback() {
      long end = now() + FALLBACK_SLICE_MS;
      work(() -> end - now());
    }

    private void work(LongSupplier left) {
      // Jobs that are added during this batch wait for the next one.
      int batch = jobs.size();
      for (int i = 0; i < batch && left.getAsLong() >= (i == 0 ? 1 : 5); i++) {
        runOne();
      }
      working = !jobs.isEmpty();
      if (working) {
        schedule();
      }
    }

    private void runOne() {
      jobs.remove().run();
      int count = ++done;
      // Ask before cancelling, so that a frame that is due stays due.
      var old = frame;
      frame = requestAnimationFrame(() -> showProgress.accept(count));
      cancelAnimationFrame(old);
    }
  }
}
