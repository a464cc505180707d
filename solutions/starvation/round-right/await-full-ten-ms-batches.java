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
    EventEmitter mailer = new EventEmitter() {};
    async(
        () -> {
          for (int i = 0; i < 5; i++) {
            await(new Promise<Void>((resolve, reject) -> nextTick(() -> resolve.accept(null))));
          }
          mailer.emit(READY);
        });
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    return async(
        () -> {
          do {
            await(new Promise<Void>((resolve, reject) -> setImmediate(() -> resolve.accept(null))));
            // A send that starts 8 ms in is over by 10 ms.
            long lastStart = now() + 8;
            while (now() <= lastStart && outbox.peek() != null) {
              send.accept(outbox.remove());
            }
          } while (outbox.size() > 0);
        });
  }
}
