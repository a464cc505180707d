// Breaks waits: it awaits a guessed delay in place of the store. Input: a store that takes 50 ms; the promise fulfils at 20 ms.
package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return async(
        () -> {
          server.store(note);
          await(sleep(20));
          return "Saved";
        });
  }
}
