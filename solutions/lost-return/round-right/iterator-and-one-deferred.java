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
    Deferred<Void> done = Promise.withResolvers();
    sendNext(new ArrayList<>(mails).iterator(), mailer, done);
    return done.promise();
  }

  private static void sendNext(Iterator<String> rest, Mailer mailer, Deferred<Void> done) {
    if (rest.hasNext()) {
      mailer.send(rest.next()).thenAccept(sent -> sendNext(rest, mailer, done), done::reject);
    } else {
      done.resolve(null);
    }
  }
}
