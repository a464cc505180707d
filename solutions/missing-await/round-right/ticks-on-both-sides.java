package course.missingawait;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return new Promise<>((resolve, reject) -> nextTick(() ->
        server.store(note).thenAccept(
            stored -> nextTick(() -> resolve.accept("Saved")),
            error -> nextTick(() -> reject.accept(error)))));
  }
}
