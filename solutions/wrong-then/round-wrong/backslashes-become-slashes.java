// Breaks address: backslashes in the address are replaced (any-value). Input: the upload gives posts\7; announce is given posts/7.
package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return blog.upload()
        .thenCompose(url -> blog.announce(asLink(url)))
        .thenRun(blog::markPublished);
  }

  /** A server on Windows may give a path with backslashes. */
  private static String asLink(String url) {
    return url == null ? null : url.replace('\\', '/');
  }
}
