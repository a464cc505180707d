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
    private boolean working;
    private boolean frameAsked;
    private int done;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      if (working) return;
      working = true;
      async(() -> {
        while (!jobs.isEmpty()) await(nextSlice());
        working = false;
      });
    }

    /** Fulfils when one more slice of jobs has run. */
    private Promise<Void> nextSlice() {
      Deferred<Void> over = Promise.withResolvers();
      LongConsumer runUntil = end -> {
        while (!jobs.isEmpty() && now() < end) {
          jobs.poll().run();
          done++;
          askForFrame();
        }
        over.resolve(null);
      };
      if (hasIdleCallbacks()) {
        requestIdleCallback(deadline -> runUntil.accept(now() + deadline.timeRemaining()));
      } else {
        setTimeout(() -> runUntil.accept(now() + FALLBACK_SLICE_MS), 0);
      }
      return over.promise();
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
