package course.wrongthen;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return new Promise<>((resolve, reject) ->
        blog.upload().thenAccept(url -> setImmediate(() ->
            blog.announce(url).thenAccept(told -> setImmediate(() -> {
              blog.markPublished();
              resolve.accept(null);
            }), reject)), reject));
  }
}
