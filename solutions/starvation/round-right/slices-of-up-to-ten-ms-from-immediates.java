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
    queueMicrotask(() -> nextTick(() -> mailer.emit(READY)));
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    Deferred<Void> done = Promise.withResolvers();
    setImmediate(() -> slice(outbox, send, done));
    return done.promise();
  }

  private static <T> void slice(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
    long began = now();
    // A send that starts by 8 ms ends by 10 ms.
    for (int sent = 0; sent < 50 && now() - began <= 8; sent++) {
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
    }
    setImmediate(() -> slice(outbox, send, done));
  }
}
