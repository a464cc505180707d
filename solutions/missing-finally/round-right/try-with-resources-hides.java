package course.missingfinally;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  private interface Shown extends AutoCloseable {
    static Shown on(Spinner spinner) {
      spinner.show();
      return spinner::hide;
    }

    @Override
    void close();
  }

  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return async(() -> {
      try (Shown shown = Shown.on(spinner)) {
        Promise<String> mail = inbox.fetch();
        await(Promise.allSettled(List.of(mail)));
        return await(mail);
      }
    });
  }
}
