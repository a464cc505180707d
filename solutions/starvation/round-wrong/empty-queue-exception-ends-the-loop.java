// Breaks failure: NoSuchElementException stands for an empty outbox, even when send throws it. Input: mails a, b, c, and send throws NoSuchElementException for b, as Optional.get does; the promise fulfils with c unsent.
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
    setImmediate(() -> step(outbox, send, done));
    return done.promise();
  }

  private static <T> void step(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
    try {
      send.accept(outbox.remove());
      setImmediate(() -> step(outbox, send, done));
    } catch (NoSuchElementException empty) {
      done.resolve(null);
    } catch (RuntimeException error) {
      done.reject(error);
    }
  }
}
