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
    return async(() -> {
      Deferred<Message> reply = Promise.withResolvers();
      Consumer<Message> listener = message -> {
        if (sender.equals(message.sender())) {
          reply.resolve(message);
        }
      };
      chat.on(MESSAGE, listener);
      try {
        return await(reply.promise()).text();
      } finally {
        chat.off(MESSAGE, listener);
      }
    });
  }
}
