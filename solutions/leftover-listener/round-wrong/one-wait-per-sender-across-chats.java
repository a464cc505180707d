// Breaks reply: waits are shared by sender, whatever the chat. Input: two calls wait for ann on chats A and B; she writes "b" on B, then "a" on A; the call on B fulfils with "a".
package course.leftoverlistener;

import static sixphase.js.Globals.*;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Promise<String> known = waiting.get(sender);
    if (known != null) return known;
    Deferred<String> reply = Promise.withResolvers();
    chat.on(MESSAGE, new Consumer<Message>() {
      @Override
      public void accept(Message message) {
        if (message.sender().equals(sender)) {
          chat.off(MESSAGE, this);
          waiting.remove(sender);
          reply.resolve(message.text());
        }
      }
    });
    waiting.put(sender, reply.promise());
    return reply.promise();
  }

  // Calls that wait for the same sender share a listener.
  private final Map<String, Promise<String>> waiting = new HashMap<>();
}
