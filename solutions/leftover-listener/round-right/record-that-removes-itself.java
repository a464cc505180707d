package course.leftoverlistener;

import static sixphase.js.Globals.*;

import java.util.Objects;
import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Waiter waiter = new Waiter(Objects.requireNonNull(sender), chat, Promise.withResolvers());
    chat.on(MESSAGE, waiter);
    return waiter.reply().promise();
  }

  private record Waiter(String sender, EventEmitter chat, Deferred<String> reply)
      implements Consumer<Message> {
    @Override
    public void accept(Message message) {
      if (!Objects.equals(sender, message.sender())) {
        log("skipping a message from " + message.sender());
        return;
      }
      chat.off(MESSAGE, this);
      reply.resolve(message.text());
    }
  }
}
