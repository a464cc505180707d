package course.leftoverlistener;

import static sixphase.js.Globals.*;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Objects.requireNonNull(sender);
    Deferred<Optional<String>> reply = Promise.withResolvers();
    List<Consumer<Message>> listeners = List.of(
        message -> log("heard " + message + ", listeners: " + chat.listenerCount(MESSAGE)),
        message -> {
          if (sender.equals(message.sender())) reply.resolve(Optional.ofNullable(message.text()));
        });
    listeners.forEach(listener -> chat.on(MESSAGE, listener));
    return reply.promise()
        .finallyRun(() -> listeners.forEach(listener -> chat.off(MESSAGE, listener)))
        .then(text -> text.orElse(null));
  }
}
