package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.browser.MessageChannel;
import sixphase.contracts.idlequeue.*;
import sixphase.js.*;
import sixphase.js.Timer;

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
    private Timer interval;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      if (!scheduled) {
        scheduled = true;
        queueMicrotask(this::wake);
      }
    }

    private void wake() {
      if (hasIdleCallbacks()) {
        requestIdleCallback(
            deadline -> {
              slice(deadline::timeRemaining);
              if (scheduled) {
                wake();
              }
            });
        return;
      }
      interval =
          setInterval(
              () -> {
                long end = now() + 3;
                slice(() -> end - now());
                if (!scheduled) {
                  clearInterval(interval);
                }
              },
              1);
    }

    // Jobs that are added meanwhile wait for a later callback.
    private void slice(LongSupplier timeLeft) {
      for (int left = jobs.size(); left > 0 && timeLeft.getAsLong() > 0; left--) {
        run(jobs.remove());
      }
      scheduled = !jobs.isEmpty();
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
