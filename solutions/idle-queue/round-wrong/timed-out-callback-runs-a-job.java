// Breaks deadline: an idle request that times out after 10 s runs a job with no idle time. Input: two queues get a job each at 0 ms, and that of the first blocks for 11 s; that of the second then starts outside idle time.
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
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private final IntConsumer showProgress;
    private boolean workRequested;
    private boolean frameRequested;
    private int done;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      requestWork();
    }

    private void requestWork() {
      if (workRequested || jobs.isEmpty()) {
        return;
      }
      workRequested = true;
      if (hasIdleCallbacks()) {
        // The time-out keeps the queue moving on a page that is never idle.
        requestIdleCallback(
            deadline -> {
              if (deadline.didTimeout()) {
                runNext();
              }
              work(deadline::timeRemaining);
            },
            10_000);
      } else {
        setTimeout(() -> work(countdown(FALLBACK_SLICE_MS)), 0);
      }
    }

    private static LongSupplier countdown(long ms) {
      long end = now() + ms;
      return () -> end - now();
    }

    private void work(LongSupplier timeLeft) {
      while (!jobs.isEmpty() && timeLeft.getAsLong() > 0) {
        runNext();
      }
      workRequested = false;
      requestWork();
    }

    private void runNext() {
      jobs.remove().run();
      done++;
      requestFrame();
    }

    private void requestFrame() {
      if (!frameRequested) {
        frameRequested = true;
        requestAnimationFrame(this::show);
      }
    }

    private void show() {
      frameRequested = false;
      showProgress.accept(done);
    }
  }
}
