// Breaks in-turn: a null from poll is read as the end of the queue. Input: [a, null, b]; only a is sent, and the promise fulfils.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.LinkedList;
import java.util.List;
import java.util.Queue;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    Queue<String> queue = new LinkedList<>(mails);
    return async(() -> {
      String mail;
      while ((mail = queue.poll()) != null) {
        await(mailer.send(mail));
      }
    });
  }
}
