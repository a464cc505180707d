package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    return sendRange(mails.toArray(new String[0]), 0, mails.size(), mailer);
  }

  // Sends the left half, and then the right half.
  private static Promise<Void> sendRange(String[] mails, int from, int to, Mailer mailer) {
    int middle = (from + to) >>> 1;
    return switch (to - from) {
      case 0 -> Promise.resolve();
      case 1 -> mailer.send(mails[from]);
      default ->
          sendRange(mails, from, middle, mailer)
              .thenCompose(sent -> sendRange(mails, middle, to, mailer));
    };
  }
}
