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
    Promise.resolve().thenRun(() -> mailer.emit(READY));
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    return new Promise<>(
        (resolve, reject) -> {
          class Pump {
            Immediate next;

            void rest() {
              next = setImmediate(this::work);
            }

            void work() {
              next = setImmediate(this::rest);
              nextTick(this::sendOne);
            }

            void sendOne() {
              try {
                Optional.ofNullable(outbox.poll()).ifPresentOrElse(send, this::finish);
              } catch (RuntimeException error) {
                clearImmediate(next);
                reject.accept(error);
              }
            }

            void finish() {
              clearImmediate(next);
              System.out.println("outbox is empty");
              resolve.accept(null);
            }
          }
          new Pump().rest();
        });
  }
}
