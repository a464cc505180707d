package course.starvation;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.Queue;
import java.util.function.Consumer;
import sixphase.contracts.starvation.StarvationContract;
import sixphase.js.*;
import sixphase.node.EventEmitter;

public class Starvation implements StarvationContract {
  @Override
  public EventEmitter open() {
    EventEmitter mailer = new EventEmitter();
    async(
        () -> {
          for (int i = 0; i < 3; i++) {
            await(Promise.resolve());
          }
          nextTick(() -> mailer.emit(READY));
        });
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    return async(
        () -> {
          while (true) {
            await(twoTurns());
            if (outbox.isEmpty()) {
              break;
            }
            send.accept(outbox.remove());
          }
        });
  }

  private static Promise<Void> twoTurns() {
    Deferred<Void> later = Promise.withResolvers();
    setImmediate(() -> setImmediate(() -> later.resolve(null)));
    return later.promise();
  }
}
