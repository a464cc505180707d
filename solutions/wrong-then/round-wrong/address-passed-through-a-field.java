// Breaks address: the address goes from step to step in a field. Input: two uploads fulfil in one callback, with "u1" and "u2"; both posts are announced as "u2".
package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return blog.upload()
        .thenAccept(url -> address = url)
        .thenCompose(uploaded -> blog.announce(address))
        .thenRun(blog::markPublished);
  }

  private String address;
}
