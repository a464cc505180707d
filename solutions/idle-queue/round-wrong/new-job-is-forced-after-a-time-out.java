// Breaks deadline: add asks for its idle callback with a time-out, and a callback that timed out runs one job anyway. Input: a job that first adds another job and then blocks for 3000 ms; the added job starts in an ordinary task, with timeRemaining() at 0.
package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.browser.IdleDeadline;
import sixphase.browser.Request;
import sixphase.contracts.idlequeue.*;
import sixphase.js.*;

public class IdleQueue implements IdleQueueContract {
  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    return new Chores(showProgress);
  }

  private static final class Chores implements JobQueue {
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private final IntConsumer showProgress;
    private boolean asked;
    private Request frame;
    private int done;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      // A new job should not wait for ever on a busy page.
      ask(2000);
    }

    private void ask(long timeoutMs) {
      if (asked || jobs.isEmpty()) {
        return;
      }
      asked = true;
      if (hasIdleCallbacks()) {
        requestIdleCallback(this::idle, timeoutMs);
      } else {
        setTimeout(this::fallback, 0);
      }
    }

    private void idle(IdleDeadline deadline) {
      int before = done;
      runWhile(() -> deadline.timeRemaining() > 0 || (deadline.didTimeout() && done == before));
    }

    private void fallback() {
      long began = now();
      runWhile(() -> now() - began < FALLBACK_SLICE_MS);
    }

    private void runWhile(BooleanSupplier hasTime) {
      asked = false;
      while (!jobs.isEmpty() && hasTime.getAsBoolean()) {
        jobs.remove().run();
        done++;
        if (frame == null) {
          frame = requestAnimationFrame(this::paint);
        }
      }
      ask(0);
    }

    private void paint(long time) {
      frame = null;
      showProgress.accept(done);
    }
  }
}
