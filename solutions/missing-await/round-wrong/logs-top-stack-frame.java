// Breaks failure: it logs the top stack frame of the error, which need not have one. Input: store rejects after 20 ms with an error whose stack trace is empty (writableStackTrace false), and save rejects with an ArrayIndexOutOfBoundsException instead.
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
            log("saving failed at " + error.getStackTrace()[0]);
            throw error;
          }
        });
  }
}
