package course.missingfinally;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  private interface Shown extends AutoCloseable {
    @Override
    void close();
  }

  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return async(() -> {
      spinner.show();
      try (Shown shown = () -> {
        for (int i = 0; i < 8; i++) {
          await(tick());
        }
        spinner.hide();
      }) {
        await(tick());
        return await(inbox.fetch());
      }
    });
  }

  private static Promise<Void> tick() {
    return new Promise<>((resolve, reject) -> nextTick(() -> resolve.accept(null)));
  }
}
