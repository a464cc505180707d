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
    return async(() -> {
      Deferred<Message> reply = Promise.withResolvers();
      Consumer<Message> listener = message -> {
        if (Objects.equals(sender, message.sender())) reply.resolve(message);
      };
      chat.on(MESSAGE, listener);
      try (Subscription open = () -> chat.off(MESSAGE, listener)) {
        Message message = await(reply.promise());
        System.out.println("reply: " + message);
        return message.text();
      }
    });
  }

  private interface Subscription extends AutoCloseable {
    @Override
    void close();
  }
}
