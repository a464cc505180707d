// Breaks failure: the break leaves only the inner loop, so later pages are still sent. Input: 300 mails, of which mail 3 fails; mails 250 to 299 are sent after the failure.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    return async(() -> {
      RuntimeException failure = null;
      for (int from = 0; from < mails.size(); from += PAGE) {
        for (String mail : mails.subList(from, Math.min(mails.size(), from + PAGE))) {
          try {
            await(mailer.send(mail));
          } catch (RuntimeException error) {
            if (failure == null) {
              failure = error;
            }
            break;
          }
        }
      }
      if (failure != null) {
        throw failure;
      }
    });
  }

  private static final int PAGE = 250;
}
