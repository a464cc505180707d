package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    Promise<Promise<Void>> nested = blog.upload().then(blog::announce);
    return flatten(nested).thenRun(blog::markPublished);
  }

  private static <T> Promise<T> flatten(Promise<Promise<T>> nested) {
    Deferred<T> flat = Promise.withResolvers();
    nested.thenAccept(inner -> inner.thenAccept(flat::resolve, flat::reject), flat::reject);
    return flat.promise();
  }
}
