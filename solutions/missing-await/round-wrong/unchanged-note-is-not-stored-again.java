// Breaks once: a note that was just saved is skipped. Input: save "milk", wait, and save "milk" again on the same server; the second press never gives the server the note.
package course.missingawait;

import static sixphase.js.Globals.*;

import java.util.Objects;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  private Server lastServer;
  private String lastNote;

  @Override
  public Promise<String> save(String note, Server server) {
    return async(() -> {
      if (server != lastServer || !Objects.equals(note, lastNote)) {
        await(server.store(note));
        lastServer = server;
        lastNote = note;
      }
      return "Saved";
    });
  }
}
