package course.promisify;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  private record Reply<R>(RuntimeException error, R value) {
    R open() {
      if (error != null) throw error;
      return value;
    }
  }

  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    return argument -> async(() -> {
      Deque<Reply<R>> inbox = new ArrayDeque<>();
      Deferred<Void> bell = Promise.withResolvers();
      Callback<R> post = (error, value) -> {
        inbox.addLast(new Reply<>(error, value));
        bell.resolve(null);
      };
      try {
        legacy.accept(argument, post);
      } catch (RuntimeException e) {
        post.call(e, null);
      }
      await(bell.promise());
      // Only the oldest reply is ever read.
      return inbox.getFirst().open();
    });
  }
}
