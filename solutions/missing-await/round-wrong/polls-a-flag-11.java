// Breaks saved: it looks at a flag every 5 ms. Input: a store that takes 12 ms; "Saved" comes at 15 ms.
package course.missingawait;

import static sixphase.js.Globals.*;

import java.util.concurrent.atomic.AtomicBoolean;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return async(() -> {
      AtomicBoolean ended = new AtomicBoolean();
      Promise<Void> stored = server.store(note);
      stored.thenAccept(done -> ended.set(true), error -> ended.set(true));
      while (!ended.get()) await(sleep(5));
      await(stored);
      return "Saved";
    });
  }
}
