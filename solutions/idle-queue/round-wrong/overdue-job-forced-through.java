// Breaks deadline: the idle request has a time-out of 10 s, after which a job runs outside idle time. Input: two queues; the first gets a job of 12000 ms and the second a job of 1 ms; the second job runs in an ordinary task at 12000.
package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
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
    private boolean frameAsked;
    private int done;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      if (!scheduled) schedule();
    }

    private void schedule() {
      scheduled = true;
      if (hasIdleCallbacks()) {
        int before = done;
        // A page that is never idle must still get one job done now and then.
        requestIdleCallback(
            deadline -> work(() -> deadline.timeRemaining() > 0 || (deadline.didTimeout() && done == before)),
            10_000);
      } else {
        setTimeout(this::workBriefly, 0);
      }
    }

    private void workBriefly() {
      long began = now();
      work(() -> now() - began < FALLBACK_SLICE_MS);
    }

    private void work(BooleanSupplier hasTime) {
      while (!jobs.isEmpty() && hasTime.getAsBoolean()) {
        jobs.poll().run();
        done++;
        askForFrame();
      }
      scheduled = false;
      if (!jobs.isEmpty()) schedule();
    }

    private void askForFrame() {
      if (frameAsked) return;
      frameAsked = true;
      requestAnimationFrame(() -> {
        frameAsked = false;
        showProgress.accept(done);
      });
    }
  }
}
