// Breaks others: senders that differ only in case count as one. Input: wait for "ann"; "Ann" writes "other", then "ann" writes "mine"; the promise fulfils with "other".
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
    Consumer<Message> listener = message -> {
      if (sender.equalsIgnoreCase(message.sender())) reply.resolve(message.text());
    };
    chat.on(MESSAGE, listener);
    return reply.promise().finallyRun(() -> chat.off(MESSAGE, listener));
  }
}
