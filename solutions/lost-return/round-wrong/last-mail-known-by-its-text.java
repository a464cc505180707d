// Breaks in-turn: a mail that equals the last one is taken for the last. Input: [a, b, a]; only the first a is sent, and the promise fulfils.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    if (mails.isEmpty()) return Promise.resolve();
    String mail = mails.get(0);
    Promise<Void> sent = mailer.send(mail);
    boolean isLast = mails.lastIndexOf(mail) == mails.size() - 1;
    if (isLast) return sent;
    return sent.thenCompose(done -> sendAll(mails.subList(1, mails.size()), mailer));
  }
}
