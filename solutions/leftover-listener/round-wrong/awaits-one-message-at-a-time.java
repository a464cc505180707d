// Breaks others: nobody listens between a message and the next microtask. Input: wait for "a"; "b" and then "a" write in one callback at 10 ms, and the promise never settles.
package course.leftoverlistener;

import static sixphase.js.Globals.*;

import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    return async(
        () -> {
          while (true) {
            Message message = await(next(chat));
            if (sender.equals(message.sender())) {
              return message.text();
            }
          }
        });
  }

  private static Promise<Message> next(EventEmitter chat) {
    return new Promise<>((resolve, reject) -> chat.once(MESSAGE, resolve));
  }
}
