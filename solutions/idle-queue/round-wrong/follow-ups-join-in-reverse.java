// Breaks in-order: jobs that a job adds are collected with push, and so join the queue in reverse. Input: job a adds b, c and d; they run as a, d, c, b.
package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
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
    private boolean scheduled;
    private boolean frameAsked;
    private int done;
    private Deque<Runnable> followUps;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      if (followUps != null) {
        followUps.push(job);
        return;
      }
      jobs.add(job);
      if (!scheduled) schedule();
    }

    private void schedule() {
      scheduled = true;
      if (hasIdleCallbacks()) {
        requestIdleCallback(deadline -> work(() -> deadline.timeRemaining() > 0));
      } else {
        setTimeout(this::workBriefly, 0);
      }
    }

    private void workBriefly() {
      long began = now();
      work(() -> now() - began < FALLBACK_SLICE_MS);
    }

    private void work(BooleanSupplier hasTime) {
      while (!jobs.isEmpty() && hasTime.getAsBoolean()) {
        followUps = new ArrayDeque<>();
        jobs.poll().run();
        jobs.addAll(followUps);
        followUps = null;
        done++;
        askForFrame();
      }
      scheduled = false;
      if (!jobs.isEmpty()) schedule();
    }

    private void askForFrame() {
      if (frameAsked) return;
      frameAsked = true;
      requestAnimationFrame(() -> {
        frameAsked = false;
        showProgress.accept(done);
      });
    }
  }
}
