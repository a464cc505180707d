// Breaks each-once: the deadline of a batch is fixed before the yield, so other work can use it all up and no mail is ever sent. Input: 3 mails, and other code that blocks 4 ms in an immediate of every turn until the drain is over; nothing is sent and the promise stays pending.
package course.starvation;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.*;
import java.util.function.*;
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
    plan(outbox, send, done);
    return done.promise();
  }

  private static <T> void plan(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
    long deadline = now() + 4;
    setImmediate(() -> step(outbox, send, done, deadline));
  }

  private static <T> void step(Queue<T> outbox, Consumer<T> send, Deferred<Void> done, long deadline) {
    if (outbox.isEmpty()) {
      done.resolve(null);
      return;
    }
    try {
      while (now() < deadline && !outbox.isEmpty()) send.accept(outbox.poll());
    } catch (RuntimeException error) {
      done.reject(error);
      return;
    }
    plan(outbox, send, done);
  }
}
