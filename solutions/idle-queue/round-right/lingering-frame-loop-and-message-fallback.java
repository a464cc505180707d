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
    private int shown;
    private long shownAt;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      schedule();
      if (!frameAsked) {
        frameAsked = true;
        requestAnimationFrame(() -> frame());
      }
    }

    private void schedule() {
      if (scheduled || jobs.isEmpty()) {
        return;
      }
      scheduled = true;
      if (hasIdleCallbacks()) {
        requestIdleCallback(deadline -> slice(() -> deadline.timeRemaining() > 0));
      } else {
        MessageChannel<String> channel = new MessageChannel<>();
        channel.port1().onMessage(message -> fallbackSlice());
        channel.port2().postMessage("go");
      }
    }

    private void fallbackSlice() {
      long began = now();
      slice(() -> now() - began < FALLBACK_SLICE_MS);
    }

    private void slice(BooleanSupplier hasTime) {
      while (!jobs.isEmpty() && hasTime.getAsBoolean()) {
        jobs.remove().run();
        done++;
      }
      scheduled = false;
      schedule();
    }

    private void frame() {
      if (shown != done) {
        shown = done;
        shownAt = now();
        showProgress.accept(shown);
      }
      // Stay on for a moment, in case more jobs come.
      frameAsked = !jobs.isEmpty() || now() - shownAt < 40;
      if (frameAsked) {
        requestAnimationFrame(() -> frame());
      }
    }
  }
}
