// Breaks ready: READY is emitted once for each listener, and each emit calls them all. Input: two listeners are added straight after open(); each hears READY twice.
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
    nextTick(
        () -> {
          // Every listener gets its event.
          for (int left = mailer.listenerCount(READY); left > 0; left--) {
            mailer.emit(READY);
          }
        });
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
      try {
        send.accept(outbox.poll());
      } catch (RuntimeException error) {
        over = true;
        done.reject(error);
        return;
      }
      setImmediate(this::step);
    }
  }
}
