// Breaks responsive: the first 8 ms slice runs in the call, so from the poll phase two slices run with no poll between them. Input: drain 20 mails of 2 ms from an I/O callback at 0, with a request due at 1; it is served at 16.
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
          long began = now();
          while (!outbox.isEmpty()) {
            send.accept(outbox.poll());
            if (now() - began >= 7) {
              await(nextTurn());
              began = now();
            }
          }
        });
  }

  private static Promise<Void> nextTurn() {
    return new Promise<>((resolve, reject) -> setImmediate(() -> resolve.accept(null)));
  }
}
