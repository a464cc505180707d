// Breaks ready: the tick reads the emitter from a field, which a second open overwrites. Input: two calls of open in one macrotask, each with a listener; the first hears READY never and the second twice.
package course.starvation;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.Queue;
import java.util.function.Consumer;
import sixphase.contracts.starvation.StarvationContract;
import sixphase.js.*;
import sixphase.node.EventEmitter;

public class Starvation implements StarvationContract {
  private EventEmitter mailer;

  @Override
  public EventEmitter open() {
    mailer = new EventEmitter();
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
      return;
    }
    setImmediate(() -> step(outbox, send, done));
  }
}
