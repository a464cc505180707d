package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return async(
        () -> {
          try (Spinning spinning = new Spinning(spinner)) {
            return await(inbox.fetch());
          }
        });
  }

  /** Shows the spinner until it is closed. */
  private record Spinning(Spinner spinner) implements AutoCloseable {
    Spinning {
      spinner.show();
    }

    @Override
    public void close() {
      spinner.hide();
    }
  }
}
