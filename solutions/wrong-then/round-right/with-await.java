package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return async(
        () -> {
          String url = await(blog.upload());
          await(blog.announce(url));
          blog.markPublished();
        });
  }
}
