// Breaks reply: removing a waiter inside an index loop skips the next one. Input: two calls wait for ann on one chat, and ann writes once; only the first fulfils.
package course.leftoverlistener;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.EventEmitter;

public class LeftoverListener implements LeftoverListenerContract {
  private record Waiter(String sender, Deferred<String> reply) {}

  private final Map<EventEmitter, Room> rooms = new IdentityHashMap<>();

  // One listener serves all who wait on a chat.
  private final class Room implements Consumer<Message> {
    final EventEmitter chat;
    final List<Waiter> waiters = new ArrayList<>();

    Room(EventEmitter chat) {
      this.chat = chat;
    }

    @Override
    public void accept(Message message) {
      for (int i = 0; i < waiters.size(); i++) {
        if (waiters.get(i).sender().equals(message.sender())) {
          waiters.remove(i).reply().resolve(message.text());
        }
      }
      if (waiters.isEmpty()) {
        chat.off(MESSAGE, this);
        rooms.remove(chat);
      }
    }
  }

  @Override
  public Promise<String> nextMessageFrom(String sender, EventEmitter chat) {
    Room room = rooms.get(chat);
    if (room == null) {
      room = new Room(chat);
      rooms.put(chat, room);
      chat.on(MESSAGE, room);
    }
    Deferred<String> reply = Promise.withResolvers();
    room.waiters.add(new Waiter(sender, reply));
    return reply.promise();
  }
}
