// Breaks growing: an outbox that is empty at the call fulfils from an immediate, with no second look. Input: drain an empty outbox while an I/O callback that adds a mail is ready; the mail joins while the promise is pending, is never sent, and the promise fulfils with it in the outbox.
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
    Deferred<Void> done = Promise.withResolvers();
    if (outbox.isEmpty()) {
      // Nothing to send, but answer in a later turn as usual.
      setImmediate(() -> done.resolve(null));
    } else {
      later(outbox, send, done);
    }
    return done.promise();
  }

  private static <T> void later(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
    setImmediate(() -> step(outbox, send, done));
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
    later(outbox, send, done);
  }
}
