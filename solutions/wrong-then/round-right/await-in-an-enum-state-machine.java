package course.wrongthen;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  private enum Step {
    UPLOAD,
    ANNOUNCE,
    MARK
  }

  @Override
  public Promise<Void> publish(Blog blog) {
    return async(
        () -> {
          String address = null;
          for (Step step : Step.values()) {
            await(ticks(4));
            switch (step) {
              case UPLOAD -> address = await(blog.upload());
              case ANNOUNCE -> await(blog.announce(address));
              case MARK -> blog.markPublished();
            }
          }
        });
  }

  /** Fulfils later in this same macrotask. */
  private static Promise<Void> ticks(int count) {
    Deferred<Void> done = Promise.withResolvers();
    nextTick(() -> done.resolve(null));
    return count <= 1 ? done.promise() : done.promise().thenCompose(tick -> ticks(count - 1));
  }
}
