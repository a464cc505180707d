// Breaks growing: a batch that takes all that is left counts as the last, whatever its sends add. Input: mails a, b, c, and sending c adds d; the promise fulfils with d still in the outbox.
package course.starvation;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.starvation.*;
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
          boolean more = true;
          while (more) {
            await(nextTurn());
            int left = outbox.size();
            more = left > BATCH;
            for (int i = 0; i < Math.min(left, BATCH); i++) {
              send.accept(outbox.poll());
            }
          }
        });
  }

  private static final int BATCH = 3;

  private static Promise<Void> nextTurn() {
    return new Promise<>((resolve, reject) -> setImmediate(() -> resolve.accept(null)));
  }
}
