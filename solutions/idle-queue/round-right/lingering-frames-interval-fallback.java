package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.browser.IdleDeadline;
import sixphase.contracts.idlequeue.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class IdleQueue implements IdleQueueContract {
  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    return new Chores(showProgress)::add;
  }

  private static final class Chores {
    private static final int LINGER_MS = 40;

    private final NavigableMap<Integer, Runnable> jobs = new TreeMap<>();
    private final IntConsumer showProgress;
    private int added;
    private int done;
    private long lastEnd;
    private boolean asked;
    private boolean painting;
    private Timer ticker;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    void add(Runnable job) {
      jobs.put(added++, job);
      ask();
    }

    private void ask() {
      if (asked || jobs.isEmpty()) {
        return;
      }
      asked = true;
      if (hasIdleCallbacks()) {
        // A callback that has timed out has no time left, and only asks again.
        requestIdleCallback(this::idle, 250);
      } else {
        ticker = setInterval(this::tick, 2);
      }
    }

    private void idle(IdleDeadline deadline) {
      runWhile(() -> deadline.timeRemaining() > 0);
      asked = false;
      ask();
    }

    private void tick() {
      long began = now();
      runWhile(() -> now() - began < FALLBACK_SLICE_MS);
      if (jobs.isEmpty()) {
        clearInterval(ticker);
        asked = false;
      }
    }

    /** Jobs that these jobs add are left for the next callback. */
    private void runWhile(BooleanSupplier hasTime) {
      for (int end = added; done < end && hasTime.getAsBoolean(); ) {
        jobs.pollFirstEntry().getValue().run();
        done++;
        lastEnd = now();
        if (!painting) {
          painting = true;
          requestAnimationFrame(() -> paint());
        }
      }
    }

    private void paint() {
      painting = now() - lastEnd < LINGER_MS;
      if (painting) {
        requestAnimationFrame(() -> paint());
      }
      showProgress.accept(done);
    }
  }
}
