// Breaks responsive: the first 8 ms batch runs inside the call, and the second follows in the check phase with no poll between. Input: drain of 20 mails of 2 ms from an I/O callback, with other I/O ready 1 ms later; that callback waits 15 ms.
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
    step(outbox, send, done);
    return done.promise();
  }

  private <T> void step(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
    if (outbox.isEmpty()) {
      done.resolve(null);
      return;
    }
    try {
      long began = now();
      while (!outbox.isEmpty() && now() - began < 8) {
        send.accept(outbox.poll());
      }
    } catch (RuntimeException error) {
      done.reject(error);
      return;
    }
    setImmediate(() -> step(outbox, send, done));
  }
}
