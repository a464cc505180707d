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
    queueMicrotask(() -> mailer.emit(READY));
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    Deferred<Void> done = Promise.withResolvers();
    setImmediate(() -> slice(outbox, send, done));
    return done.promise();
  }

  private static <T> void slice(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
    long end = now() + 4;
    try {
      while (!outbox.isEmpty() && now() < end) {
        send.accept(outbox.poll());
      }
    } catch (RuntimeException error) {
      done.reject(error);
      return;
    }
    if (outbox.isEmpty()) {
      done.resolve(null);
    } else {
      setImmediate(() -> slice(outbox, send, done));
    }
  }
}
