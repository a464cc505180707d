// Breaks failure: unsent mails stay in an outbox that all calls share. Input: a, b, c, of which b fails, and later a call with d alone; that call sends c before d.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  private final List<String> outbox = new ArrayList<>();

  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    outbox.addAll(mails);
    return async(() -> {
      while (!outbox.isEmpty()) {
        await(mailer.send(outbox.remove(0)));
      }
    });
  }
}
