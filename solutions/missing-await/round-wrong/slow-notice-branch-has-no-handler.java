// Breaks failure: the branch that the slow-save notice adds has no error handler, so a rejection is left unhandled. Input: a store that fails after 60,000 ms; an unhandled rejection ends the program.
package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    Promise<Void> stored = server.store(note);
    Timer notice = setTimeout(() -> {
      log("Still saving...");
      stored.thenRun(() -> log("Saved at last."));
    }, 30_000);
    return stored.finallyRun(() -> clearTimeout(notice)).then(done -> "Saved");
  }
}
