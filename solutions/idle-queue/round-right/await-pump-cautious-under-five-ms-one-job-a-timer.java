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
      jobs.add(Objects.requireNonNull(job));
      if (!scheduled) {
        scheduled = true;
        async(
            () -> {
              while (!jobs.isEmpty()) {
                await(nextSlice());
              }
              scheduled = false;
            });
      }
    }

    private Promise<Void> nextSlice() {
      Deferred<Void> over = Promise.withResolvers();
      if (hasIdleCallbacks()) {
        requestIdleCallback(
            deadline -> {
              // Only the first job of a callback may start with less than 5 ms.
              for (int need = 1; !jobs.isEmpty() && deadline.timeRemaining() >= need; need = 5) {
                run(jobs.remove());
              }
              over.resolve(null);
            });
      } else {
        setTimeout(
            () -> {
              run(jobs.remove());
              over.resolve(null);
            },
            0);
      }
      return over.promise();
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
