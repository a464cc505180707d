// Breaks failure: the last handler prints the error and ends normally. Input: an announcement that rejects; the promise fulfils.
package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return blog.upload()
        .thenCompose(url -> blog.announce(url))
        .thenRun(() -> blog.markPublished())
        .catchAccept(error -> log("could not publish: " + error.getMessage()));
  }
}
