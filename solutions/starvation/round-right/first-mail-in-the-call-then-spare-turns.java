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
    mailer.once(READY, () -> System.out.println("mailer is ready"));
    queueMicrotask(() -> mailer.emit(READY, null));
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    record Drain<M>(Queue<M> outbox, Consumer<M> send, Deferred<Void> done) {
      void sendUpTo(int most) {
        try {
          for (int i = 0; i < most && outbox.size() > 0; i++) {
            send.accept(outbox.poll());
          }
        } catch (RuntimeException error) {
          done.reject(error);
          return;
        }
        // A spare turn between batches costs no time.
        setImmediate(() -> setImmediate(this::goOn));
      }

      void goOn() {
        if (outbox.size() == 0) {
          done.resolve(null);
        } else {
          sendUpTo(5);
        }
      }
    }
    Drain<T> drain = new Drain<>(outbox, send, Promise.withResolvers());
    drain.sendUpTo(1);
    return drain.done().promise();
  }
}
