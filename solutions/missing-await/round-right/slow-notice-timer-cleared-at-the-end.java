package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    Status.SAVING.announce();
    Timer progress = setTimeout(() -> log("this is taking a while"), 2000);
    return Promise.<Void>attempt(() -> server.store(note))
        .finallyRun(() -> clearTimeout(progress))
        .then(stored -> Status.SAVED.announce());
  }

  private enum Status {
    SAVING("Saving"),
    SAVED("Saved");

    private final String label;
    private int uses;

    Status(String label) {
      this.label = label;
    }

    String announce() {
      log(label + " #" + ++uses);
      return label;
    }
  }
}
