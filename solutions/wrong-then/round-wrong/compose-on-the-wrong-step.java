// Breaks in-order: thenCompose is one step too late, so the tick does not wait for the announcement. Input: an upload of 10 ms and an announcement of 30 ms; the post is marked at 10 ms.
package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return blog.upload()
        .then(url -> blog.announce(url))
        .thenCompose(
            announced -> {
              blog.markPublished();
              return announced;
            });
  }
}
