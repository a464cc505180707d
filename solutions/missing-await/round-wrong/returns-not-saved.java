// Breaks failure: the error is turned into a text. Input: a store that rejects at 50 ms; the promise fulfils with "Not saved".
package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return async(
        () -> {
          try {
            await(server.store(note));
            return "Saved";
          } catch (RuntimeException error) {
            return "Not saved";
          }
        });
  }
}
