// Breaks fallback: a timer starts another job when it has spent exactly 5 ms. Input: no idle callbacks, and two jobs of 5 ms; both run in one macrotask.
package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import sixphase.contracts.idlequeue.IdleQueueContract;
import sixphase.contracts.idlequeue.JobQueue;
import sixphase.js.*;

public class IdleQueue implements IdleQueueContract {
  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    return new Chores(showProgress);
  }

  private static final class Chores implements JobQueue {
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private final IntConsumer showProgress;
    private boolean scheduled;
    private boolean frameRequested;
    private int done;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      schedule();
    }

    private void schedule() {
      if (scheduled || jobs.isEmpty()) {
        return;
      }
      scheduled = true;
      if (hasIdleCallbacks()) {
        requestIdleCallback(deadline -> work(() -> deadline.timeRemaining() > 0));
      } else {
        setTimeout(
            () -> {
              long began = now();
              work(() -> now() - began <= FALLBACK_SLICE_MS);
            },
            0);
      }
    }

    private void work(BooleanSupplier hasTime) {
      while (!jobs.isEmpty() && hasTime.getAsBoolean()) {
        jobs.poll().run();
        done++;
        report();
      }
      scheduled = false;
      schedule();
    }

    private void report() {
      if (frameRequested) {
        return;
      }
      frameRequested = true;
      requestAnimationFrame(
          () -> {
            frameRequested = false;
            showProgress.accept(done);
          });
    }
  }
}
