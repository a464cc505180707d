// Breaks in-turn: the count of equal neighbours is not reset, so a mail after a repeated one is repeated too. Input: [a, a, b] sends a, a, b, b.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    List<String> batch = new ArrayList<>(mails);
    return async(() -> {
      int copies = 1;
      for (int i = 0; i < batch.size(); i++) {
        // Equal neighbours share one line of the log.
        if (i + 1 < batch.size() && Objects.equals(batch.get(i), batch.get(i + 1))) {
          copies++;
          continue;
        }
        log("copies to send: " + copies);
        for (int copy = 0; copy < copies; copy++) {
          await(mailer.send(batch.get(i)));
        }
      }
    });
  }
}
