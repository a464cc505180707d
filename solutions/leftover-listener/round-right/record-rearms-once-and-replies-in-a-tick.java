package course.leftoverlistener;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  private record Wait(String sender, EventEmitter chat, Deferred<String> reply)
      implements Consumer<Message> {
    @Override
    public void accept(Message message) {
      if (sender.equals(message.sender())) {
        nextTick(() -> queueMicrotask(() -> nextTick(() -> reply.resolve(message.text()))));
      } else {
        chat.once(MESSAGE, this);
      }
    }
  }

  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Deferred<String> reply = Promise.withResolvers();
    chat.once(MESSAGE, new Wait(sender, chat, reply));
    return reply.promise();
  }
}
