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
    setImmediate(() -> step(outbox, send, done));
    return done.promise();
  }

  private static <T> void step(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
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
    setImmediate(() -> step(outbox, send, done)); // Next turn.
  }
}
