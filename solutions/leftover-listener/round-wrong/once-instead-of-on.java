// Breaks others: the listener goes after the first message, whoever wrote it. Input: wait for "a"; "b" writes at 10 ms and "a" at 20 ms, and the promise never settles.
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
    Consumer<Message> listener =
        message -> {
          if (message.sender().equals(sender)) {
            reply.resolve(message.text());
          }
        };
    chat.once(MESSAGE, listener);
    return reply.promise();
  }
}
