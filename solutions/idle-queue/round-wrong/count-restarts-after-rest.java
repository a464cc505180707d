// Breaks progress: the count goes back to 0 once all is done and shown. Input: two jobs at 0 and one more at 200; the frames show 2 and then 1, not 3.
package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.browser.MessageChannel;
import sixphase.contracts.idlequeue.*;
import sixphase.js.*;

public class IdleQueue implements IdleQueueContract {
  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    return new Chores(showProgress);
  }

  private static final class Chores implements JobQueue {
    private final IntConsumer showProgress;
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private boolean scheduled;
    private boolean frameAsked;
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
        requestIdleCallback(deadline -> slice(() -> deadline.timeRemaining() > 0));
      } else {
        setTimeout(this::fallbackSlice, 0);
      }
    }

    private void fallbackSlice() {
      long began = now();
      slice(() -> now() - began < FALLBACK_SLICE_MS);
    }

    private void slice(BooleanSupplier hasTime) {
      while (!jobs.isEmpty() && hasTime.getAsBoolean()) {
        run(jobs.remove());
      }
      scheduled = false;
      schedule();
    }

    private void run(Runnable job) {
      job.run();
      done++;
      if (!frameAsked) {
        frameAsked = true;
        requestAnimationFrame(
            () -> {
              frameAsked = false;
              int count = done;
              if (jobs.isEmpty()) {
                done = 0;
              }
              showProgress.accept(count);
            });
      }
    }
  }
}
