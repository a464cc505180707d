// Breaks reply: the text is kept in a variable that a later message overwrites. Input: ann writes "one" and "two" in one callback; the promise fulfils with "two".
package course.leftoverlistener;

import static sixphase.js.Globals.*;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    AtomicReference<String> text = new AtomicReference<>();
    Deferred<Void> replied = Promise.withResolvers();
    Consumer<Message> listener = message -> {
      if (message.sender().equals(sender)) {
        text.set(message.text());
        replied.resolve(null);
      }
    };
    chat.on(MESSAGE, listener);
    return replied.promise().finallyRun(() -> chat.off(MESSAGE, listener)).then(done -> text.get());
  }
}
