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
    chat.once(MESSAGE, new Consumer<Message>() {
      @Override
      public void accept(Message message) {
        if (sender.contentEquals(message.sender())) {
          reply.resolve(message);
        } else {
          chat.once(MESSAGE, this);
        }
      }
    });
    return async(() -> {
      Message message = await(reply.promise());
      for (int i = 0; i < 12; i++) {
        await(tick());
      }
      return message.text();
    });
  }

  private static Promise<Void> tick() {
    return new Promise<>((resolve, reject) -> nextTick(() -> resolve.accept(null)));
  }
}
