// Breaks responsive: the batch grows by one after each batch that took no time, and no clock is read within it. Input: 28 mails of 0 ms and then 8 of 2 ms; those 8 go in one turn, and a request waits 15 ms.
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
    Deferred<Void> done = Promise.withResolvers();
    setImmediate(() -> slice(outbox, send, done, 1));
    return done.promise();
  }

  private static <T> void slice(Queue<T> outbox, Consumer<T> send, Deferred<Void> done, int size) {
    long start = now();
    try {
      for (int i = 0; i < size && !outbox.isEmpty(); i++) {
        send.accept(outbox.poll());
      }
    } catch (RuntimeException error) {
      done.reject(error);
      return;
    }
    if (outbox.isEmpty()) {
      done.resolve(null);
    } else {
      int next = now() == start ? size + 1 : 1;
      setImmediate(() -> slice(outbox, send, done, next));
    }
  }
}
