// Breaks failure: once a mail is overdue, it is only waited for, and its error is lost. Input: two mails, of which the first fails after 90,000 ms; the second is sent and the promise fulfils.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    return async(() -> {
      for (String mail : mails) {
        Promise<Void> sent = mailer.send(mail);
        Deferred<Boolean> inTime = Promise.withResolvers();
        Timer timer = setTimeout(() -> inTime.resolve(false), 60_000);
        sent.thenAccept(done -> inTime.resolve(true), inTime::reject);
        try {
          if (!await(inTime.promise())) {
            log("The mail server is slow.");
            // Only one mail may be on its way, so wait for this one to end.
            await(Promise.allSettled(List.of(sent)));
          }
        } finally {
          clearTimeout(timer);
        }
      }
    });
  }
}
