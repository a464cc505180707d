package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    String[] batch = mails.toArray(String[]::new);
    return async(() -> {
      for (int i = 0; i < batch.length; i++) {
        if (i > 0) {
          // Goes easy on the server.
          await(sleep(2));
        }
        System.out.printf("mail %d of %d%n", i + 1, batch.length);
        await(mailer.send(batch[i]));
      }
    });
  }
}
