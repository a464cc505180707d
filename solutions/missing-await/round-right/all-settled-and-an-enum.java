package course.missingawait;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;
import sixphase.js.Settled;

public class MissingAwait implements MissingAwaitContract {
  private enum Status {
    SAVED("Saved");

    final String label;

    Status(String label) {
      this.label = label;
    }
  }

  @Override
  public Promise<String> save(String note, Server server) {
    return Promise.allSettled(List.of(server.store(note)))
        .then(
            outcomes -> {
              if (outcomes.get(0) instanceof Settled.Rejected<Void> failed) {
                throw failed.reason();
              }
              return Status.SAVED.label;
            });
  }
}
