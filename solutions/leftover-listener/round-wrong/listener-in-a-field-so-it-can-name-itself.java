// Breaks others: the listener is in a field, so a reply removes the newest call's listener. Input: wait for ann and then for bob on one chat; ann writes, then bob; bob's promise never fulfils.
package course.leftoverlistener;

import static sixphase.js.Globals.*;

import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  private Consumer<Message> listener;

  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Deferred<String> reply = Promise.withResolvers();
    listener = message -> {
      if (message.sender().equals(sender)) {
        chat.off(MESSAGE, listener);
        reply.resolve(message.text());
      }
    };
    chat.on(MESSAGE, listener);
    return reply.promise();
  }
}
