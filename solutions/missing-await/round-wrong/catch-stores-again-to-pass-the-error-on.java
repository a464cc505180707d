// Breaks once: a failed store gets a second try. Input: a server that always fails; it is given the note twice.
package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return async(() -> {
      try {
        await(server.store(note));
      } catch (RuntimeException error) {
        // If this fails too, the caller hears of it.
        await(server.store(note));
      }
      return "Saved";
    });
  }
}
