// Breaks in-turn: a caller's ArrayList is used as the queue and emptied. Input: sendAll twice, one after the other, with the same new ArrayList<>(List.of("a", "b")); the second call sends nothing and fulfils.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    // Other lists may refuse remove, so those are copied.
    List<String> outbox = mails instanceof ArrayList ? mails : new ArrayList<>(mails);
    return async(
        () -> {
          while (!outbox.isEmpty()) {
            await(mailer.send(outbox.remove(0)));
          }
        });
  }
}
