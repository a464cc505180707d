// Breaks no-waste: each overrun of the deadline adds to a safety margin, which in the end passes 5 ms. Input: ten jobs of 20 ms and then thirty of 1 ms, on an animating page; a 1 ms job ends with 5 ms left, and the next one waits.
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
    int overruns;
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
              long end = now() + deadline.timeRemaining();
              int before = done;
              // Be more careful after each overrun, but always make some progress.
              work(() -> deadline.timeRemaining() > (done == before ? 0 : overruns / 2));
              if (now() > end) {
                overruns++;
              }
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
