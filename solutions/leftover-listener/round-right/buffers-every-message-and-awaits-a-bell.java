package course.leftoverlistener;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Deque<Message> unread = new ArrayDeque<>();
    AtomicReference<Deferred<Void>> bell = new AtomicReference<>(Promise.withResolvers());
    Consumer<Message> keep = unread::add;
    Runnable ring = () -> bell.get().resolve(null);
    chat.on(MESSAGE, keep);
    chat.on(MESSAGE, ring);
    return async(() -> {
      try {
        while (true) {
          await(bell.get().promise());
          bell.set(Promise.withResolvers());
          while (!unread.isEmpty()) {
            Message message = unread.remove();
            if (sender.equals(message.sender())) return message.text();
          }
        }
      } finally {
        chat.off(MESSAGE, ring);
        chat.off(MESSAGE, keep);
      }
    });
  }
}
