package course.leftoverlistener;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Mailbox mailbox = new Mailbox();
    return async(
        () -> {
          chat.on(MESSAGE, mailbox);
          try {
            Message message;
            do {
              message = mailbox.take();
            } while (!sender.equals(message.sender()));
            return message.text();
          } finally {
            chat.off(MESSAGE, mailbox);
          }
        });
  }

  /** Keeps every message until it is read. */
  private static final class Mailbox implements Consumer<Message> {
    private final Deque<Message> unread = new ArrayDeque<>();
    private Deferred<Void> bell = Promise.withResolvers();

    @Override
    public void accept(Message message) {
      unread.add(message);
      bell.resolve(null);
    }

    Message take() {
      while (unread.isEmpty()) {
        bell = Promise.withResolvers();
        await(bell.promise());
      }
      return unread.remove();
    }
  }
}
