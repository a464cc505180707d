// Breaks responsive: it queues an immediate for each mail that a send adds, and these run back to back. Input: one mail whose send adds 10 mails of 2 ms; all 10 go in one check phase, and I/O waits 20 ms.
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
    nextTick(() -> mailer.emit(READY));
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    Drain<T> drain = new Drain<>(outbox, send);
    setImmediate(drain::step);
    return drain.done.promise();
  }

  private static final class Drain<T> {
    final Deferred<Void> done = Promise.withResolvers();
    private final Queue<T> outbox;
    private final Consumer<T> send;
    private boolean over;

    Drain(Queue<T> outbox, Consumer<T> send) {
      this.outbox = outbox;
      this.send = send;
    }

    void step() {
      if (over) {
        return;
      }
      if (outbox.isEmpty()) {
        over = true;
        done.resolve(null);
        return;
      }
      int left = outbox.size() - 1;
      try {
        send.accept(outbox.poll());
      } catch (RuntimeException error) {
        over = true;
        done.reject(error);
        return;
      }
      // Each mail that this send added gets a callback of its own.
      for (int i = Math.max(1, outbox.size() - left); i > 0; i--) {
        setImmediate(this::step);
      }
    }
  }
}
