package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    Deferred<String> result = Promise.withResolvers();
    server.store(note).thenAccept(stored -> result.resolve("Saved"), result::reject);
    return result.promise();
  }
}
