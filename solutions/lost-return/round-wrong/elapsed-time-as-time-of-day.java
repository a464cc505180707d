// Breaks waits: the progress line prints the time taken as a LocalTime, which throws from 24 hours on. Input: 10 mails of 3 hours each; after the eighth the promise rejects with a DateTimeException, and two are never sent.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    return async(
        () -> {
          long began = now();
          int sent = 0;
          for (String mail : new ArrayList<>(mails)) {
            await(mailer.send(mail));
            sent++;
            log(sent + " sent in " + LocalTime.ofSecondOfDay((now() - began) / 1000));
          }
        });
  }
}
