package course.leftoverlistener;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Deferred<Message> reply = Promise.withResolvers();
    chat.once(MESSAGE, new Ear(sender, chat, reply, 0));
    return reply.promise().finallyCompose(() -> ticks(12)).then(Message::text);
  }

  /** Hears one message, and leaves a successor if it was somebody else's. */
  private record Ear(String sender, EventEmitter chat, Deferred<Message> reply, long skipped)
      implements Consumer<Message> {
    @Override
    public void accept(Message message) {
      if (sender.equals(message.sender())) {
        System.err.printf("reply after %,d other messages%n", skipped);
        reply.resolve(message);
      } else {
        chat.once(MESSAGE, new Ear(sender, chat, reply, skipped + 1));
      }
    }
  }

  /** Fulfils later in this same macrotask. */
  private static Promise<Void> ticks(int count) {
    Deferred<Void> done = Promise.withResolvers();
    nextTick(() -> done.resolve(null));
    return count <= 1 ? done.promise() : done.promise().thenCompose(tick -> ticks(count - 1));
  }
}
