package course.leftoverlistener;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Deferred<String> reply = Promise.withResolvers();
    AtomicReference<Message> current = new AtomicReference<>();
    Consumer<Message> note = current::set;
    Runnable inspect = () -> {
      Message message = current.get();
      if (message.sender().compareTo(sender) == 0) {
        reply.resolve(message.text());
      }
    };
    chat.on(MESSAGE, note);
    chat.on(MESSAGE, inspect);
    // Both listeners go in the macrotask of the reply.
    reply.promise().thenRun(() -> nextTick(() -> {
      chat.off(MESSAGE, inspect);
      chat.off(MESSAGE, note);
    }));
    return reply.promise();
  }
}
