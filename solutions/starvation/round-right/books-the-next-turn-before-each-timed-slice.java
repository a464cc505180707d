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
    Drain<T> drain = new Drain<>(outbox, send, Promise.withResolvers());
    setImmediate(drain::slice);
    return drain.done().promise();
  }

  private record Drain<T>(Queue<T> outbox, Consumer<T> send, Deferred<Void> done) {
    void slice() {
      Immediate next = setImmediate(this::slice);
      long start = System.nanoTime();
      try {
        // A send that starts before 8 ms ends before 10.
        for (int sent = 0; sent < 100 && System.nanoTime() - start < 8_000_000L; sent++) {
          T mail = outbox.poll();
          if (mail == null) {
            clearImmediate(next);
            done.resolve(null);
            return;
          }
          send.accept(mail);
        }
      } catch (RuntimeException error) {
        clearImmediate(next);
        done.reject(error);
      }
    }
  }
}
