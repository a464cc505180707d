package course.wrongthen;

import static sixphase.js.Globals.*;

import java.util.function.Function;
import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    // The short pause lets the address go live before it is announced.
    Promise<Promise<Void>> announcing =
        Promise.<String>attempt(blog::upload)
            .thenCompose(url -> sleep(3).then(woken -> blog.announce(url)));
    return announcing.<Void>thenCompose(Function.identity()).thenRun(blog::markPublished);
  }
}
