package course.missingawait;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.List;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;
import sixphase.js.Settled;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return async(() -> {
      for (int i = 0; i < 7; i++) {
        await(tick());
      }
      Settled<Void> end = await(Promise.<Void>allSettled(List.of(server.store(note)))).get(0);
      for (int i = 0; i < 7; i++) {
        await(tick());
      }
      if (end instanceof Settled.Rejected<Void> failed) {
        throw failed.reason();
      }
      return "Saved";
    });
  }

  private static Promise<Void> tick() {
    return new Promise<>((resolve, reject) -> nextTick(() -> resolve.accept(null)));
  }
}
