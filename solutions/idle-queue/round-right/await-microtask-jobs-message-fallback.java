package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.LinkedList;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import sixphase.browser.MessageChannel;
import sixphase.browser.Request;
import sixphase.contracts.idlequeue.IdleQueueContract;
import sixphase.contracts.idlequeue.JobQueue;
import sixphase.js.*;

public class IdleQueue implements IdleQueueContract {
  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    return new Chores(showProgress);
  }

  /** A macrotask to work in, and how many jobs were waiting when it began. */
  private record Turn(int jobs, LongSupplier timeLeft) {}

  private static final class Chores implements JobQueue {
    private final LinkedList<Runnable> jobs = new LinkedList<>();
    private final IntConsumer showProgress;
    private boolean working;
    private Request frame;
    private int done;

    Chores(IntConsumer showProgress) {
      this.showProgress = showProgress;
    }

    @Override
    public void add(Runnable job) {
      jobs.add(job);
      if (!working) {
        working = true;
        async(this::work);
      }
    }

    private void work() {
      while (!jobs.isEmpty()) {
        Turn turn = await(nextTurn());
        for (int i = 0; i < turn.jobs() && turn.timeLeft().getAsLong() >= (i == 0 ? 1 : 5); i++) {
          jobs.remove().run();
          done++;
          if (frame == null) {
            frame = requestAnimationFrame(this::show);
          }
          await(Promise.resolve());
        }
      }
      working = false;
    }

    private void show() {
      frame = null;
      showProgress.accept(done);
    }

    private Promise<Turn> nextTurn() {
      Deferred<Turn> turn = Promise.withResolvers();
      if (hasIdleCallbacks()) {
        requestIdleCallback(idle -> turn.resolve(new Turn(jobs.size(), idle::timeRemaining)));
      } else {
        MessageChannel<Void> channel = new MessageChannel<>();
        channel.port1().onMessage(message -> turn.resolve(new Turn(1, () -> 1)));
        channel.port2().postMessage(null);
      }
      return turn.promise();
    }
  }
}
