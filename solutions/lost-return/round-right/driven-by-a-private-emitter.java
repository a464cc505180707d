package course.lostreturn;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.node.Event;
import sixphase.node.EventEmitter;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    Event<Void> ready = new Event<>("ready");
    EventEmitter line = new EventEmitter();
    Deferred<Void> done = Promise.withResolvers();
    Iterator<String> left = new ArrayList<>(mails).iterator();
    line.once(EventEmitter.ERROR, (RuntimeException error) -> done.reject(error));
    line.on(
        ready,
        () -> {
          if (!left.hasNext()) {
            done.resolve(null);
            return;
          }
          mailer
              .send(left.next())
              .thenAccept(
                  sent -> nextTick(() -> line.emit(ready)),
                  error -> nextTick(() -> line.emit(EventEmitter.ERROR, error)));
        });
    nextTick(() -> line.emit(ready));
    return done.promise();
  }
}
