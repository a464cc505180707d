// Breaks in-order: a press joins one that is under way on the same blog. Input: publish twice before the first upload ends; the second press takes none of its three steps.
package course.wrongthen;

import static sixphase.js.Globals.*;

import java.util.IdentityHashMap;
import java.util.Map;
import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  private final Map<Blog, Promise<Void>> busy = new IdentityHashMap<>();

  @Override
  public Promise<Void> publish(Blog blog) {
    Promise<Void> running = busy.get(blog);
    if (running != null) return running;
    Promise<Void> published =
        blog.upload().thenCompose(blog::announce).thenRun(blog::markPublished)
            .finallyRun(() -> busy.remove(blog));
    busy.put(blog, published);
    return published;
  }
}
