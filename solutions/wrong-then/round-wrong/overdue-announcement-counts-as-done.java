// Breaks failure: after the slow notice, the handler that logs a failed announcement also swallows it. Input: an announcement that fails after 90,000 ms; the post is marked and the promise fulfils.
package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return blog.upload()
        .thenCompose(url -> watched(blog.announce(url)))
        .thenRun(blog::markPublished);
  }

  /** Waits for the step, and tells the author if it takes long. */
  private static Promise<Void> watched(Promise<Void> step) {
    Deferred<Void> ended = Promise.withResolvers();
    Timer notice = setTimeout(() -> {
      log("Still announcing...");
      ended.resolveWith(step.catchAccept(error -> log("The announcement failed.")));
    }, 60_000);
    step.finallyRun(() -> clearTimeout(notice)).thenAccept(ended::resolve, ended::reject);
    return ended.promise();
  }
}
