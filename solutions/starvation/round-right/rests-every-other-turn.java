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
    mailer.once(READY, () -> log("the mailer is ready"));
    Promise.resolve().finallyRun(() -> {}).thenRun(() -> nextTick(() -> mailer.emit(READY)));
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    Deferred<Void> done = Promise.withResolvers();
    new Runnable() {
      private int emptyLooks;

      @Override
      public void run() {
        Optional<T> mail = Optional.ofNullable(outbox.poll());
        emptyLooks = mail.isPresent() ? 0 : emptyLooks + 1;
        if (emptyLooks == 3) {
          done.resolve(null);
          return;
        }
        try {
          mail.ifPresent(send);
        } catch (RuntimeException error) {
          done.reject(error);
          return;
        }
        setImmediate(() -> setImmediate(() -> nextTick(this)));
      }
    }.run();
    return done.promise();
  }
}
