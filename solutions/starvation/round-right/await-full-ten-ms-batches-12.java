package course.starvation;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.time.Duration;
import java.util.Queue;
import java.util.function.Consumer;
import sixphase.contracts.starvation.StarvationContract;
import sixphase.js.*;
import sixphase.node.EventEmitter;

public class Starvation implements StarvationContract {
  private static final Duration LAST_START = Duration.ofMillis(8);

  @Override
  public EventEmitter open() {
    EventEmitter mailer = new EventEmitter() {};
    async(
        () -> {
          for (int hop = 0; hop < 3; hop++) {
            await(new Promise<Void>((resolve, reject) -> nextTick(() -> resolve.accept(null))));
          }
          nextTick(() -> mailer.emit(READY));
        });
    return mailer;
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    return async(
        () -> {
          do {
            await(new Promise<Void>((resolve, reject) -> setImmediate(() -> resolve.accept(null))));
            long start = System.nanoTime();
            // A send takes at most 2 ms, so a batch takes at most 10.
            while (outbox.peek() != null
                && Duration.ofNanos(System.nanoTime() - start).compareTo(LAST_START) <= 0) {
              send.accept(outbox.remove());
            }
          } while (outbox.peek() != null);
        });
  }
}
