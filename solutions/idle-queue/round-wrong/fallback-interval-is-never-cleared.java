// Breaks rest: the fallback is an interval that starts with the first job and is never cleared. Input: no idle callbacks, one job of 1 ms; the timer still fires a second later.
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
    private Timer ticker;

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
      } else if (ticker == null) {
        ticker = setInterval(this::fallback, 4);
      }
    }

    private void fallback() {
      long end = now() + FALLBACK_SLICE_MS;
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
