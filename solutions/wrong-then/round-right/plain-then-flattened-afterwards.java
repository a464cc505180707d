package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    Promise<Promise<Void>> nested = blog.upload().then(blog::announce);
    return new Promise<>((resolve, reject) ->
        nested.thenAccept(
            announcement -> announcement.thenRun(blog::markPublished).thenAccept(resolve, reject),
            reject));
  }
}
