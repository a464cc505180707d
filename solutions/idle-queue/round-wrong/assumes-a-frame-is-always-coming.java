// Breaks no-waste: it takes idle time to end within one frame, which is false on a page that is not animating. Input: a still page, so 50 ms of idle time, and four jobs of 10 ms; job 1 ends with 30 ms left, but job 2 waits for a later callback.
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
        ask();
      }
    }

    void ask() {
      if (hasIdleCallbacks()) {
        requestIdleCallback(
            deadline -> {
              // The next frame is never more than 16 ms away.
              long end = now() + Math.min(16, deadline.timeRemaining());
              work(() -> now() < end);
            });
      } else {
        setTimeout(this::fallback, 0);
      }
    }

    void fallback() {
      long end = now() + FALLBACK_SLICE_MS;
      work(() -> now() < end);
    }

    void work(BooleanSupplier hasTime) {
      while (!jobs.isEmpty() && hasTime.getAsBoolean()) {
        jobs.poll().run();
        done++;
        askForFrame();
      }
      working = !jobs.isEmpty();
      if (working) {
        ask();
      }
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
