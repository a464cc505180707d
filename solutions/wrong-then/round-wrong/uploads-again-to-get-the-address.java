// Breaks once: an await was added in front of the starter's chain, which uploads too. Input: every step succeeds; the post is uploaded twice.
package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return async(() -> {
      await(blog.upload());
      await(blog.upload().thenCompose(blog::announce));
      blog.markPublished();
    });
  }
}
