// Breaks failure: the catch rejects but does not return, so the next step is still queued. Input: mails a, b, c, and send throws for b; the promise rejects, and c is sent all the same.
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
    setImmediate(() -> step(outbox, send, done));
    return done.promise();
  }

  private static <T> void step(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
    T mail = outbox.poll();
    if (mail == null) {
      done.resolve(null);
      return;
    }
    try {
      send.accept(mail);
    } catch (RuntimeException error) {
      done.reject(error);
    }
    setImmediate(() -> step(outbox, send, done));
  }
}
