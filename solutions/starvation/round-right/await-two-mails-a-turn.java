package course.starvation;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import sixphase.contracts.starvation.StarvationContract;
import sixphase.js.*;
import sixphase.node.EventEmitter;

public class Starvation implements StarvationContract {
  private interface Tuning {
    int MAILS_PER_TURN = 2;

    static Promise<Void> nextTurn() {
      return new Promise<>((resolve, reject) -> setImmediate(() -> resolve.accept(null)));
    }
  }

  @Override
  public EventEmitter open() {
    var mailer = new EventEmitter();
    Promise.resolve(mailer).thenAccept(emitter -> emitter.emit(READY));
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    return async(
        () -> {
          await(Tuning.nextTurn());
          while (outbox.size() > 0) {
            for (int i = 0; i < Tuning.MAILS_PER_TURN; i++) {
              Optional.ofNullable(outbox.poll()).ifPresent(send);
            }
            await(Tuning.nextTurn());
          }
        });
  }
}
