package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    Deferred<Void> done = Promise.withResolvers();
    Deferred<Void> gate = done;
    List<String> backwards = new ArrayList<>(mails);
    Collections.reverse(backwards);
    // Each mail waits for its own gate, and opens the next one when it is sent.
    for (String mail : backwards) {
      Deferred<Void> next = gate;
      gate = Promise.withResolvers();
      gate.promise()
          .thenCompose(opened -> mailer.send(mail))
          .thenAccept(sent -> next.resolve(null), done::reject);
    }
    System.out.println("sending " + backwards.size() + " mails");
    gate.resolve(null);
    return done.promise();
  }
}
