package course.missingawait;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;
import sixphase.js.Settled;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return asyncCompose(() -> {
      await(Promise.resolve());
      Settled<Void> end = await(Promise.<Void>allSettled(List.of(server.store(note)))).get(0);
      if (end instanceof Settled.Rejected<Void> failed) {
        return Promise.<String>reject(failed.reason());
      }
      return Promise.resolve(new StringBuilder("Sav").append("ed").toString());
    });
  }
}
