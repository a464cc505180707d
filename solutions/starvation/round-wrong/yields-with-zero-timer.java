// Breaks no-sleep: it yields with setTimeout 0, so the loop sleeps 1 ms after each mail. Input: three mails of 2 ms each; the drain ends at 9 ms instead of 6.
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
      send.accept(outbox.poll());
    } catch (RuntimeException error) {
      done.reject(error);
      return;
    }
    setTimeout(() -> step(outbox, send, done), 0);
  }
}
