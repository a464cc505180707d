package course.leftoverlistener;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Deque<Message> inbox = new ArrayDeque<>();
    Deferred<Void> arrived = Promise.withResolvers();
    Consumer<Message> collector =
        message -> {
          if (Arrays.equals(sender.toCharArray(), message.sender().toCharArray())) {
            inbox.add(message);
          }
        };
    Runnable bell =
        () -> {
          if (!inbox.isEmpty()) {
            arrived.resolve(null);
          }
        };
    chat.on(MESSAGE, collector);
    chat.on(MESSAGE, bell);
    return async(
        () -> {
          try {
            await(arrived.promise());
            await(ticks(7));
            return inbox.getFirst().text();
          } finally {
            chat.off(MESSAGE, bell);
            chat.off(MESSAGE, collector);
          }
        });
  }

  /** Fulfils later in this same macrotask. */
  private static Promise<Void> ticks(int count) {
    Deferred<Void> done = Promise.withResolvers();
    nextTick(() -> done.resolve(null));
    return count <= 1 ? done.promise() : done.promise().thenCompose(tick -> ticks(count - 1));
  }
}
