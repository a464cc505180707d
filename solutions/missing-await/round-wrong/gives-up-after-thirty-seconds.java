// Breaks saved: a slow server is taken for a dead one. Input: store succeeds after 60 s; the promise rejects at 30 s.
package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    Deferred<String> result = Promise.withResolvers();
    Timer limit = setTimeout(() -> result.reject(new IllegalStateException("the server is down")), 30_000);
    server.store(note)
        .finallyRun(() -> clearTimeout(limit))
        .thenAccept(done -> result.resolve("Saved"), result::reject);
    return result.promise();
  }
}
