package course.wrongthen;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.List;
import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    Deferred<Void> announced = Promise.withResolvers();
    Promise<Void> marked = announced.promise().thenRun(blog::markPublished);
    Deferred<String> uploaded = Promise.withResolvers();
    announced.resolveWith(uploaded.promise().thenCompose(blog::announce));
    nextTick(() -> uploaded.resolveWith(Promise.attempt(blog::upload)));
    return Promise.all(List.of(marked, uploaded.promise(), announced.promise())).thenRun(() -> {});
  }
}
