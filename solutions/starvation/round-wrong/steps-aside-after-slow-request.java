// Breaks no-sleep: after a turn in which other code took time, it waits on a timer, and the loop sleeps. Input: 5 mails of 2 ms, and one request at 1 ms whose callback blocks 3 ms; the drain ends at 16 ms, not 13.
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
    long yielded = now();
    setImmediate(() -> {
      long others = now() - yielded;
      if (others > 2) {
        // The shop has customers: leave them some room.
        setTimeout(() -> step(outbox, send, done), others);
      } else {
        step(outbox, send, done);
      }
    });
  }
}
