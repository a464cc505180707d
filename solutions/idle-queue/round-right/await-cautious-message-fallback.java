package course.idlequeue;

import static sixphase.browser.Browser.*;
import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.browser.MessageChannel;
import sixphase.browser.Request;
import sixphase.contracts.idlequeue.*;
import sixphase.js.*;

public class IdleQueue implements IdleQueueContract {
  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    return new JobQueue() {
      private final Queue<Runnable> jobs = new LinkedList<>();
      private boolean working;
      private Request frame;
      private int done;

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
          Deferred<Void> sliceOver = Promise.withResolvers();
          if (hasIdleCallbacks()) {
            requestIdleCallback(
                deadline -> {
                  // The first job takes any time at all. The others want 5 ms.
                  for (int need = 1; !jobs.isEmpty() && deadline.timeRemaining() >= need; need = 5) {
                    runOne();
                  }
                  sliceOver.resolve(null);
                });
          } else {
            MessageChannel<Void> channel = new MessageChannel<>();
            channel
                .port1()
                .onMessage(
                    message -> {
                      runOne();
                      sliceOver.resolve(null);
                    });
            channel.port2().postMessage(null);
          }
          await(sliceOver.promise());
        }
        working = false;
      }

      private void runOne() {
        if (frame == null) {
          frame =
              requestAnimationFrame(
                  (long time) -> {
                    frame = null;
                    showProgress.accept(done);
                  });
        }
        jobs.remove().run();
        done++;
      }
    };
  }
}
