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
      chain = chain.thenCompose(sent -> mailer.send(mail));
    }
    return chain;
  }
}
