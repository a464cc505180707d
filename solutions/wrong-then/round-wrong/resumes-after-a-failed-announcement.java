// Breaks in-order: after a failed announcement the next press skips the upload. Input: announce fails, and Publish is pressed again on that blog; there is one upload, not two.
package course.wrongthen;

import static sixphase.js.Globals.*;

import java.util.IdentityHashMap;
import java.util.Map;
import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return async(() -> {
      String url = unannounced.containsKey(blog) ? unannounced.remove(blog) : await(blog.upload());
      try {
        await(blog.announce(url));
      } catch (RuntimeException error) {
        unannounced.put(blog, url);
        throw error;
      }
      blog.markPublished();
    });
  }

  private final Map<Blog, String> unannounced = new IdentityHashMap<>();
}
