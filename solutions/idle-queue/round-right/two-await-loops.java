package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import sixphase.contracts.idlequeue.IdleQueueContract;
import sixphase.contracts.idlequeue.JobQueue;
import sixphase.js.*;

public class IdleQueue implements IdleQueueContract {
  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    return new JobQueue() {
      private final List<Runnable> jobs = new ArrayList<>();
      private int done;
      private int shown;
      private boolean working;
      private boolean painting;

      @Override
      public void add(Runnable job) {
        jobs.add(job);
        if (!working) {
          working = true;
          async(this::work);
        }
        if (!painting) {
          painting = true;
          async(this::paint);
        }
      }

      private void work() {
        while (done < jobs.size()) {
          BooleanSupplier hasTime = await(spareTime());
          while (done < jobs.size() && hasTime.getAsBoolean()) {
            jobs.set(done, null).run();
            done++;
          }
        }
        working = false;
      }

      // Takes every frame until all jobs are shown.
      private void paint() {
        while (shown < jobs.size()) {
          Deferred<Void> frame = Promise.withResolvers();
          requestAnimationFrame(
              () -> {
                if (shown != done) {
                  shown = done;
                  showProgress.accept(shown);
                }
                frame.resolve(null);
              });
          await(frame.promise());
        }
        painting = false;
      }
    };
  }

  private static Promise<BooleanSupplier> spareTime() {
    Deferred<BooleanSupplier> turn = Promise.withResolvers();
    if (hasIdleCallbacks()) {
      requestIdleCallback(deadline -> turn.resolve(() -> deadline.timeRemaining() > 0));
    } else {
      setTimeout(
          () -> {
            long end = now() + FALLBACK_SLICE_MS;
            turn.resolve(() -> now() < end);
          },
          0);
    }
    return turn.promise();
  }
}
