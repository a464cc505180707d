// Breaks rest: a new queue asks for idle callbacks until it has run a job, although it has nothing to do or show. Input: createQueue, and the first job 1000 ms later; the empty queue asks for an idle callback every 50 ms until then.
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
    Chores chores = new Chores(showProgress);
    chores.schedule();
    return chores;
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
        requestIdleCallback(deadline -> work(() -> deadline.timeRemaining() > 0));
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
      boolean finished = done > 0 && jobs.isEmpty();
      if (!finished) schedule();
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
