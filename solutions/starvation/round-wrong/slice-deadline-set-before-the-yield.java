// Breaks each-once: the 5 ms of a slice start before the yield, so other code can use them all up. Input: three mails, and an immediate that blocks 6 ms in every turn; no mail is sent for as long as that goes on.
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
          while (!outbox.isEmpty()) {
            long deadline = now() + 5;
            await(nextTurn());
            while (now() < deadline && !outbox.isEmpty()) {
              send.accept(outbox.poll());
            }
          }
        });
  }

  private static Promise<Void> nextTurn() {
    return new Promise<>((resolve, reject) -> setImmediate(() -> resolve.accept(null)));
  }
}
