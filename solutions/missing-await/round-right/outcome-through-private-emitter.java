package course.missingawait;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;
import sixphase.node.Event;
import sixphase.node.EventEmitter;

public class MissingAwait implements MissingAwaitContract {
  private static final Event<String> STORED = new Event<>("stored");

  @Override
  public Promise<String> save(String note, Server server) {
    return new Promise<>((resolve, reject) -> {
      EventEmitter outcome = new EventEmitter();
      outcome.once(STORED, resolve);
      outcome.once(EventEmitter.ERROR, reject);
      server.store(note).thenAccept(
          stored -> nextTick(() -> outcome.emit(STORED, "Saved")),
          error -> nextTick(() -> outcome.emit(EventEmitter.ERROR, error)));
    });
  }
}
