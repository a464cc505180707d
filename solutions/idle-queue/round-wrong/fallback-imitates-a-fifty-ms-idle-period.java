// Breaks fallback: the stand-in deadline grants 50 ms, as an idle period does. Input: no idle callbacks, four jobs of 6 ms; all four run in one macrotask.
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
    private boolean frameAsked;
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
      // Stands in for an idle period, which lasts up to 50 ms.
      long end = now() + 50;
      work(() -> end - now());
    }

    private void work(LongSupplier left) {
      while (!jobs.isEmpty() && left.getAsLong() > 0) {
        runOne();
      }
      working = !jobs.isEmpty();
      if (working) {
        schedule();
      }
    }

    private void runOne() {
      jobs.remove().run();
      done++;
      if (!frameAsked) {
        frameAsked = true;
        requestAnimationFrame(
            () -> {
              frameAsked = false;
              showProgress.accept(done);
            });
      }
    }
  }
}
