// Breaks rest: without idle callbacks, an empty queue only unrefs its interval, which goes on firing for ever. Input: no idle callbacks, one job of 1 ms, and a page that stays open for 1000 ms; the timer still fires every 4 ms long after the job is shown.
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
    private sixphase.js.Timer pulse;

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
        requestIdleCallback(deadline -> work(() -> deadline.timeRemaining() > 0));
      } else if (pulse == null) {
        pulse = setInterval(this::workBriefly, 4);
      } else {
        pulse.ref();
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
      if (!jobs.isEmpty()) {
        schedule();
      } else if (pulse != null) {
        pulse.unref(); // Nothing to do: let go of the timer.
      }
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
