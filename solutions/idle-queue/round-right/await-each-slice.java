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
    final IntConsumer showProgress;
    final Deque<Runnable> jobs = new ArrayDeque<>();
    int done;
    boolean working;
    boolean frameAsked;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      if (!working) {
        working = true;
        async(
            () -> {
              while (!jobs.isEmpty()) {
                await(slice());
              }
              working = false;
            });
      }
    }

    /** Fulfils when one later callback has run as many jobs as it may. */
    Promise<Void> slice() {
      Deferred<Void> over = Promise.withResolvers();
      if (hasIdleCallbacks()) {
        requestIdleCallback(deadline -> work(deadline::timeRemaining, over));
      } else {
        setTimeout(
            () -> {
              long end = now() + FALLBACK_SLICE_MS;
              work(() -> end - now(), over);
            },
            0);
      }
      return over.promise();
    }

    void work(LongSupplier left, Deferred<Void> over) {
      while (!jobs.isEmpty() && left.getAsLong() > 0) {
        askForFrame();
        jobs.poll().run();
        done++;
      }
      over.resolve(null);
    }

    void askForFrame() {
      if (!frameAsked) {
        frameAsked = true;
        requestAnimationFrame(() -> frame());
      }
    }

    void frame() {
      frameAsked = false;
      showProgress.accept(done);
    }
  }
}
