package course.missingawait;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return async(
        () -> {
          await(server.store(note));
          return "Saved";
        });
  }
}
