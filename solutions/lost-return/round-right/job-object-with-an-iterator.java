package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    Job job = new Job(new ArrayList<>(mails).iterator(), mailer);
    queueMicrotask(job);
    return job.done.promise();
  }

  /** Sends one mail each time it runs. */
  private static final class Job implements Runnable {
    final Deferred<Void> done = Promise.withResolvers();
    private final Iterator<String> left;
    private final Mailer mailer;
    private int sent;

    Job(Iterator<String> left, Mailer mailer) {
      this.left = left;
      this.mailer = mailer;
    }

    @Override
    public void run() {
      if (!left.hasNext()) {
        log("sent " + sent + " mails");
        done.resolve(null);
        return;
      }
      mailer
          .send(left.next())
          .thenAccept(
              nothing -> {
                sent++;
                run();
              },
              done::reject);
    }
  }
}
