// Breaks failure: the chain goes on after the catch that rejects. Input: the upload succeeds and the announcement fails; the promise rejects, but the post is marked.
package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    Deferred<Void> done = Promise.withResolvers();
    blog.upload()
        .thenAccept(
            url -> blog.announce(url)
                .catchAccept(done::reject)
                .thenRun(() -> {
                  blog.markPublished();
                  done.resolve(null);
                }),
            done::reject);
    return done.promise();
  }
}
