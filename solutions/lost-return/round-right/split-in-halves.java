package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    return Promise.resolve().thenCompose(begun -> range(mails, 0, mails.size(), mailer));
  }

  private static Promise<Void> range(List<String> mails, int from, int to, Mailer mailer) {
    if (from == to) return Promise.resolve();
    if (to - from == 1) return mailer.send(mails.get(from));
    int middle = (from + to) >>> 1;
    return range(mails, from, middle, mailer).thenCompose(sent -> range(mails, middle, to, mailer));
  }
}
