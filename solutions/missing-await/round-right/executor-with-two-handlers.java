package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return new Promise<>((resolve, reject) ->
        server.store(note).thenAccept(done -> resolve.accept("Saved"), reject));
  }
}
