// Breaks once: control characters other than tabs and line ends are removed, so the server never gets the note itself. Input: the note "page 1\fpage 2" (with a form feed), and the server is given "page 1page 2".
package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return server.store(printable(note)).then(stored -> "Saved");
  }

  /** Pasted text can hold invisible control characters. Tabs and line ends stay. */
  private static String printable(String note) {
    return note == null ? null : note.replaceAll("[\\p{Cntrl}&&[^\\t\\r\\n]]", "");
  }
}
