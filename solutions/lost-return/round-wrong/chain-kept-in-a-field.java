// Breaks in-turn: the chain is a field, so one failure stops all later calls. Input: sendAll([a]) fails, then sendAll([b]) on the same object; b is never sent, and the old error comes back.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    if (chain == null) chain = Promise.resolve();
    for (String mail : mails) {
      chain = chain.thenCompose(sent -> mailer.send(mail));
    }
    return chain;
  }

  private Promise<Void> chain;
}
