// Breaks failure: it logs the first error of an AggregateError, which may hold none. Input: announce returns Promise.any(List.of()), as for a blog with no channels, and publish rejects with an index error instead of that AggregateError.
package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.AggregateError;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return async(
        () -> {
          try {
            await(blog.announce(await(blog.upload())));
          } catch (AggregateError error) {
            // Its own message says nothing useful.
            log("publishing failed: " + error.errors().get(0));
            throw error;
          }
          blog.markPublished();
        });
  }
}
