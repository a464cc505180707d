package course.leftoverlistener;

import static sixphase.js.Globals.*;

import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Deferred<String> reply = Promise.withResolvers();
    chat.on(
        MESSAGE,
        new Consumer<Message>() {
          @Override
          public void accept(Message message) {
            if (sender.equals(message.sender())) {
              chat.off(MESSAGE, this);
              reply.resolve(message.text());
            }
          }
        });
    return reply.promise();
  }
}
