package course.leftoverlistener;

import static sixphase.js.Globals.*;

import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    return new Promise<>((resolve, reject) -> chat.on(MESSAGE, new Consumer<Message>() {
      @Override
      public void accept(Message message) {
        if (sender.equals(message.sender())) {
          chat.off(MESSAGE, this);
          resolve.accept(message.text());
        }
      }
    }));
  }
}
