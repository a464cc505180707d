package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  private static Promise<Void> sendRange(String[] mails, int from, int to, Mailer mailer) {
    return async(() -> {
      if (to - from <= 4) {
        for (int i = from; i < to; i++) {
          await(Promise.resolve());
          await(mailer.send(mails[i]));
        }
      } else {
        int middle = (from + to) >>> 1;
        await(sendRange(mails, from, middle, mailer));
        await(sendRange(mails, middle, to, mailer));
      }
    });
  }

  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    String[] copy = mails.toArray(String[]::new);
    return sendRange(copy, 0, copy.length, mailer);
  }
}
