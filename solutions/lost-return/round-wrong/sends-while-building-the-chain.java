// Breaks in-turn: send is called while the chain is built, so all mails go together. Input: mails a, b, c of 10 ms each; all three start at 0 ms.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    Promise<Void> chain = Promise.resolve();
    for (String mail : mails) {
      Promise<Void> sending = mailer.send(mail);
      chain = chain.thenCompose(previous -> sending);
    }
    return chain;
  }
}
