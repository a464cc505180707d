package course.missingawait;

import static sixphase.js.Globals.*;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  private enum Stats {
    ALL;

    final AtomicInteger presses = new AtomicInteger();
  }

  @Override
  public Promise<String> save(String note, Server server) {
    log("save " + Stats.ALL.presses.incrementAndGet() + ": " + note);
    Promise<String> never = Promise.<String>withResolvers().promise();
    Promise<String> saved = Promise.<Void>attempt(() -> server.store(note)).then(stored -> "Saved");
    return Promise.<String>race(List.of(never, saved)).finallyRun(() -> log("save ended"));
  }
}
