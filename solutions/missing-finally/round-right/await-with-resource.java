package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return async(() -> {
      try (Showing showing = new Showing(spinner)) {
        return await(inbox.fetch());
      }
    });
  }

  private record Showing(Spinner spinner) implements AutoCloseable {
    Showing {
      spinner.show();
    }

    @Override
    public void close() {
      spinner.hide();
    }
  }
}
