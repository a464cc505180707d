package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    String[] copy = mails.toArray(new String[0]);
    return async(() -> {
      for (int i = 0; i < copy.length; i++) {
        // Give the server a short rest between two mails.
        if (i > 0) await(sleep(1));
        System.out.printf("mail %d of %d%n", i + 1, copy.length);
        await(mailer.send(copy[i]));
      }
    });
  }
}
