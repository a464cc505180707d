// Breaks once: a blank note is thought not worth storing. Input: save(""); the promise fulfils with "Saved", but the server is never given the note.
package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return async(() -> {
      if (note == null || !note.isBlank()) {
        await(server.store(note));
      }
      return "Saved";
    });
  }
}
