// Breaks failure: only the error of the announcement reaches the deferred. Input: an upload that rejects at 10 ms; the promise never settles, and the rejection is unhandled.
package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    Deferred<Void> published = Promise.withResolvers();
    blog.upload()
        .thenAccept(
            url ->
                blog.announce(url)
                    .thenRun(blog::markPublished)
                    .thenAccept(published::resolve, published::reject));
    return published.promise();
  }
}
