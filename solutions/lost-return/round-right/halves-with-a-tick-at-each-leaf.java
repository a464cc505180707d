package course.lostreturn;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    return range(new ArrayList<>(mails), 0, mails.size(), mailer);
  }

  private static Promise<Void> range(List<String> mails, int from, int to, Mailer mailer) {
    int middle = (from + to) >>> 1;
    return switch (to - from) {
      case 0 -> tick();
      case 1 -> tick().thenCompose(ready -> mailer.send(mails.get(from)));
      default -> range(mails, from, middle, mailer)
          .thenCompose(sent -> range(mails, middle, to, mailer));
    };
  }

  private static Promise<Void> tick() {
    return new Promise<>((resolve, reject) -> nextTick(() -> resolve.accept(null)));
  }
}
