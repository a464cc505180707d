package course.lostreturn;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    Iterator<String> left = new LinkedList<>(mails).iterator();
    return new Promise<>((resolve, reject) -> nextTick(new Runnable() {
      @Override
      public void run() {
        if (!left.hasNext()) {
          resolve.accept(null);
          return;
        }
        mailer.send(left.next()).thenAccept(sent -> {
          if (left.hasNext()) setImmediate(this);
          else resolve.accept(null);
        }, reject);
      }
    }));
  }
}
