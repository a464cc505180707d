// Breaks failure: the try is around the first step only, so a throw in a later immediate is uncaught. Input: three mails, and send throws for the second; the process ends and the promise never rejects.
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
    EventEmitter emitter = new EventEmitter();
    nextTick(() -> emitter.emit(READY));
    return emitter;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    Deferred<Void> done = Promise.withResolvers();
    try {
      step(outbox, send, done);
    } catch (RuntimeException error) {
      done.reject(error);
    }
    return done.promise();
  }

  private <T> void step(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
    if (outbox.isEmpty()) {
      done.resolve(null);
      return;
    }
    send.accept(outbox.poll());
    setImmediate(() -> step(outbox, send, done));
  }
}
