package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.LinkedList;
import java.util.Queue;
import java.util.function.IntConsumer;
import sixphase.browser.MessageChannel;
import sixphase.contracts.idlequeue.IdleQueueContract;
import sixphase.contracts.idlequeue.JobQueue;
import sixphase.js.*;

public class IdleQueue implements IdleQueueContract {
  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    return new Chores(showProgress);
  }

  private static final class Chores implements JobQueue {
    private final IntConsumer showProgress;
    private final Queue<Runnable> jobs = new LinkedList<>();
    private boolean pumping;
    private boolean frameAsked;
    private int done;
    private int shown;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      if (!pumping) {
        pumping = true;
        async(
            () -> {
              while (!jobs.isEmpty()) {
                await(slice());
              }
              pumping = false;
            });
      }
    }

    /** Runs some jobs in a later callback, and fulfils after them. */
    private Promise<Void> slice() {
      Deferred<Void> over = Promise.withResolvers();
      if (hasIdleCallbacks()) {
        requestIdleCallback(
            deadline -> {
              while (!jobs.isEmpty() && deadline.timeRemaining() > 0) {
                runOne();
              }
              over.resolve(null);
            });
      } else {
        MessageChannel<Void> channel = new MessageChannel<>();
        channel
            .port1()
            .onMessage(
                message -> {
                  runOne();
                  over.resolve(null);
                });
        channel.port2().postMessage(null);
      }
      return over.promise();
    }

    private void runOne() {
      askForFrame();
      jobs.remove().run();
      done++;
    }

    private void askForFrame() {
      if (!frameAsked) {
        frameAsked = true;
        requestAnimationFrame(() -> paint());
      }
    }

    private void paint() {
      frameAsked = false;
      if (shown != done) {
        shown = done;
        // Frames go on until one has nothing new to show.
        askForFrame();
        showProgress.accept(shown);
      }
    }
  }
}
