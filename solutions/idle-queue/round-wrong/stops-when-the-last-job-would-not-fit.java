// Breaks no-waste: it goes on only if more time is left than the last job took. Input: an animating page, jobs of 9 ms and 1 ms; the first ends with 7 ms left, and the second waits until after the frame at 16 ms.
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
      long end = now() + FALLBACK_SLICE_MS;
      work(() -> end - now());
    }

    private void work(LongSupplier left) {
      long cost = 0;
      // Expect the next job to take as long as the one before.
      while (!jobs.isEmpty() && left.getAsLong() > cost) {
        long start = now();
        runOne();
        cost = now() - start;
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
