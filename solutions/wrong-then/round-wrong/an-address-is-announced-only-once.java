// Breaks in-order: an address that was announced before is not announced again. Input: Publish is pressed twice and upload gives "u" both times; the second press is marked with no announcement.
package course.wrongthen;

import static sixphase.js.Globals.*;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return blog.upload()
        .thenCompose(url -> announced.add(Arrays.asList(blog, url)) ? blog.announce(url) : Promise.resolve())
        .thenRun(blog::markPublished);
  }

  private final Set<List<Object>> announced = new HashSet<>();
}
