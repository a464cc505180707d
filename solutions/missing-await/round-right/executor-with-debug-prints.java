package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    long began = now();
    return new Promise<>(
        (resolve, reject) ->
            server
                .store(note)
                .thenRun(() -> resolve.accept("Saved"))
                .catchAccept(reject)
                .finallyRun(() -> log("save of " + note + " took " + (now() - began) + " ms")));
  }
}
