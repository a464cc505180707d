package course.missingawait;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;
import sixphase.js.Settled;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return async(() -> {
      Settled<Void> outcome = await(Promise.<Void>allSettled(List.of(server.store(note)))).get(0);
      System.err.println("store ended at " + now() + " ms");
      if (outcome instanceof Settled.Rejected<Void> failed) throw failed.reason();
      return new StringBuilder("Sav").append("ed").toString();
    });
  }
}
