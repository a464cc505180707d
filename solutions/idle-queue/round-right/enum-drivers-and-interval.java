package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.LinkedList;
import java.util.function.IntConsumer;
import sixphase.contracts.idlequeue.IdleQueueContract;
import sixphase.contracts.idlequeue.JobQueue;
import sixphase.js.*;

public class IdleQueue implements IdleQueueContract {
  private static final int COMFORTABLE_MS = 5;

  private enum Driver {
    IDLE {
      @Override
      void drive(Chores chores) {
        requestIdleCallback(
            deadline -> {
              // Only the first job of a callback may start with little time left.
              long needed = 1;
              while (!chores.waiting.isEmpty() && deadline.timeRemaining() >= needed) {
                chores.runOne();
                needed = COMFORTABLE_MS;
              }
              chores.driven = !chores.waiting.isEmpty();
              if (chores.driven) {
                drive(chores);
              }
            });
      }
    },
    INTERVAL {
      @Override
      void drive(Chores chores) {
        Timer[] interval = new Timer[1];
        interval[0] =
            setInterval(
                () -> {
                  chores.runOne();
                  if (chores.waiting.isEmpty()) {
                    clearInterval(interval[0]);
                    chores.driven = false;
                  }
                },
                0);
      }
    };

    abstract void drive(Chores chores);
  }

  private static final class Chores implements JobQueue {
    final LinkedList<Runnable> waiting = new LinkedList<>();
    final IntConsumer showProgress;
    boolean driven;
    int shown;
    int unshown;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      waiting.addLast(job);
      if (!driven) {
        driven = true;
        (hasIdleCallbacks() ? Driver.IDLE : Driver.INTERVAL).drive(this);
      }
    }

    void runOne() {
      if (unshown == 0) {
        requestAnimationFrame(
            () -> {
              shown += unshown;
              unshown = 0;
              showProgress.accept(shown);
            });
      }
      waiting.removeFirst().run();
      unshown++;
    }
  }

  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    return new Chores(showProgress);
  }
}
