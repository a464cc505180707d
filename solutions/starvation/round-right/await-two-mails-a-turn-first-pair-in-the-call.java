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
    async(
        () -> {
          for (int hop = 0; hop < 5; hop++) {
            await(Promise.resolve());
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
            for (int sent = 0; sent < 2 && !outbox.isEmpty(); sent++) {
              send.accept(outbox.remove());
            }
            await(nextTurn());
          } while (outbox.peek() != null);
        });
  }

  private static Promise<Void> nextTurn() {
    return new Promise<>((resolve, reject) -> setImmediate(() -> resolve.accept(null)));
  }
}
