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
    queueMicrotask(() -> mailer.emit(READY));
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    return async(() -> {
      do {
        await(nextTurn());
        for (int i = 0; i < 2 && !outbox.isEmpty(); i++) {
          send.accept(outbox.poll());
        }
      } while (!outbox.isEmpty());
    });
  }

  private static Promise<Void> nextTurn() {
    return new Promise<>((resolve, reject) -> setImmediate(() -> resolve.accept(null)));
  }
}
