package course.missingfinally;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.AbortController;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    AbortController busy = new AbortController();
    busy.signal().addEventListener(spinner::hide);
    return tick()
        .thenRun(spinner::show)
        .thenCompose(shown -> inbox.fetch())
        .finallyRun(busy::abort)
        .finallyCompose(MissingFinally::tick);
  }

  private static Promise<Void> tick() {
    return new Promise<>((resolve, reject) -> nextTick(() -> resolve.accept(null)));
  }
}
