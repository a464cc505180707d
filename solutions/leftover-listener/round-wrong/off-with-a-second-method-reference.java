// Breaks clean: off is given a new method reference, so it removes nothing. Input: wait for "a"; "a" writes at 10 ms, and one listener is still on the chat afterwards.
package course.leftoverlistener;

import static sixphase.js.Globals.*;

import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Waiter waiter = new Waiter(sender);
    chat.on(MESSAGE, waiter::hear);
    return waiter.reply.promise().finallyRun(() -> chat.off(MESSAGE, waiter::hear));
  }

  private static class Waiter {
    final Deferred<String> reply = Promise.withResolvers();
    final String sender;

    Waiter(String sender) {
      this.sender = sender;
    }

    void hear(Message message) {
      if (message.sender().equals(sender)) {
        reply.resolve(message.text());
      }
    }
  }
}
