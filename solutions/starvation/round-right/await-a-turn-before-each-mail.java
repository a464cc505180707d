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
    nextTick(() -> mailer.emit(READY));
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    return async(
        () -> {
          await(nextTurn());
          while (!outbox.isEmpty()) {
            send.accept(outbox.poll());
            await(nextTurn());
          }
        });
  }

  private static Promise<Void> nextTurn() {
    Deferred<Void> turn = Promise.withResolvers();
    setImmediate(() -> turn.resolve(null));
    return turn.promise();
  }
}
