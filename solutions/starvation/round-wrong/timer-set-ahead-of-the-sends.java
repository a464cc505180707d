// Breaks no-sleep: it yields by a timer that is set before two sends, trusting that they make it overdue. Input: mails of 0, 0 and 2 ms; the loop sleeps 1 ms, and the drain takes 3 ms.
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
    setImmediate(() -> slice(outbox, send, done));
    return done.promise();
  }

  private static <T> void slice(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
    // The timer is overdue by the time that the sends are done.
    Timer next = setTimeout(() -> slice(outbox, send, done), 0);
    try {
      for (int i = 0; i < 2 && !outbox.isEmpty(); i++) {
        send.accept(outbox.poll());
      }
    } catch (RuntimeException error) {
      clearTimeout(next);
      done.reject(error);
      return;
    }
    if (outbox.isEmpty()) {
      clearTimeout(next);
      done.resolve(null);
    }
  }
}
