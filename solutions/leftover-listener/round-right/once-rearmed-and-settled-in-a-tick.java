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
    Deferred<String> reply = Promise.withResolvers();
    chat.once(MESSAGE, new Waiter(sender, chat, reply));
    return reply.promise();
  }

  private record Waiter(String sender, EventEmitter chat, Deferred<String> reply)
      implements Consumer<Message> {
    @Override
    public void accept(Message message) {
      if (sender.equals(message.sender())) {
        nextTick(() -> reply.resolve(message.text()));
      } else {
        // Listen again before the next message can come.
        chat.once(MESSAGE, this);
      }
    }
  }
}
