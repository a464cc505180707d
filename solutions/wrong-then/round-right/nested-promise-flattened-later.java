package course.wrongthen;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    Promise<Promise<Void>> nested = Promise.resolve()
        .thenCompose(begun -> blog.upload())
        .then(blog::announce);
    return nested
        .thenCompose(announcement -> Promise.all(List.of(announcement)))
        .thenRun(blog::markPublished)
        .finallyRun(() -> System.out.println("publish ended"));
  }
}
