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
