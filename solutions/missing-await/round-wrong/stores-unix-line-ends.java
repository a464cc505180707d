// Breaks once: the server is given a changed text and never the note itself (any-value). Input: the note "milk\r\neggs"; the server gets "milk\neggs".
package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    // Notes are kept with one kind of line end.
    String text = note == null ? null : note.replace("\r\n", "\n");
    return server.store(text).then(done -> "Saved");
  }
}
