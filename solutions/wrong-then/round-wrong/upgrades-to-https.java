// Breaks address: a plain http address is rewritten. Input: upload gives "http://blog.example/posts/7", and announce is given "https://blog.example/posts/7".
package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return blog.upload().thenCompose(url -> blog.announce(secure(url))).thenRun(blog::markPublished);
  }

  /** Subscribers should get a secure link. */
  private static String secure(String url) {
    return url != null && url.startsWith("http://") ? "https" + url.substring(4) : url;
  }
}
