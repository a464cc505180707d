// Breaks progress: add cancels the waiting frame request and makes a new one, which inside a frame moves it to the next frame. Input: a 1 ms job at 0 ms, and an animation callback of the page, asked for at 0 ms, that adds another job; the frame at 16 does not call showProgress, and the first call is at 32.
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
      if (frame != null) {
        // The queue has changed, so replace the update that is waiting.
        cancelAnimationFrame(frame);
        frame = requestAnimationFrame(this::paint);
      }
      ask();
    }

    private void ask() {
      if (asked || jobs.isEmpty()) {
        return;
      }
      asked = true;
      if (hasIdleCallbacks()) {
        requestIdleCallback(this::idle);
      } else {
        setTimeout(this::fallback, 0);
      }
    }

    private void idle(IdleDeadline deadline) {
      runWhile(() -> deadline.timeRemaining() > 0);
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
      ask();
    }

    private void paint(long time) {
      frame = null;
      showProgress.accept(done);
    }
  }
}
