// Breaks waits: the chain starts from the first mail, which may not exist. Input: an empty list; sendAll throws IndexOutOfBoundsException instead of fulfilling.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    Promise<Void> chain = mailer.send(mails.get(0));
    for (String mail : mails.subList(1, mails.size())) {
      chain = chain.thenCompose(sent -> mailer.send(mail));
    }
    return chain;
  }
}
