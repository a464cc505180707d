// Breaks reply: listeners for one sender are equal, so one call removes the listener of a newer call. Input: a call waits for "ann"; one callback emits her message and then calls again for "ann"; she writes 10 ms later, and the second promise stays pending.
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
    chat.on(MESSAGE, new Waiter(sender, reply));
    return reply.promise().finallyRun(() -> chat.off(MESSAGE, new Waiter(sender, reply)));
  }

  /** Waiters for one sender are equal, so that off can find the one that was added. */
  private record Waiter(String sender, Deferred<String> reply) implements Consumer<Message> {
    @Override
    public void accept(Message message) {
      if (sender.equals(message.sender())) {
        reply.resolve(message.text());
      }
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Waiter waiter && waiter.sender.equals(sender);
    }

    @Override
    public int hashCode() {
      return sender.hashCode();
    }
  }
}
