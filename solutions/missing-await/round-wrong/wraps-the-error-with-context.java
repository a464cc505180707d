// Breaks failure: the promise rejects with a new error around the server's. Input: a store that rejects at 50 ms; the caller gets another error, "Could not save the note".
package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return server
        .store(note)
        .then(
            stored -> "Saved",
            error -> {
              throw new IllegalStateException("Could not save the note", error);
            });
  }
}
