// Breaks in-turn: the defensive List.copyOf refuses a null item, which any-value allows. Input: mails a, null, c; nothing is sent, and the promise rejects with a NullPointerException.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    return async(
        () -> {
          for (String mail : List.copyOf(mails)) {
            await(mailer.send(mail));
          }
        });
  }
}
