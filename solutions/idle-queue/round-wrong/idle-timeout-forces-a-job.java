// Breaks deadline: the idle callback has a time-out, and a job starts when it passes although no time remains. Input: two queues, the first with a job of 1500 ms and the second with one of 1 ms; the second job starts at 1500 in an ordinary task, with timeRemaining() 0.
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
        requestIdleCallback(
            deadline -> {
              // A busy page must not hold the queue up for ever.
              if (deadline.didTimeout()) {
                run(jobs.remove());
              }
              slice(() -> deadline.timeRemaining() > 0);
            },
            1000);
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
              showProgress.accept(done);
            });
      }
    }
  }
}
