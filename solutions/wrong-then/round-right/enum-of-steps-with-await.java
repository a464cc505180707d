package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  private enum Step { UPLOAD, ANNOUNCE, MARK }

  @Override
  public Promise<Void> publish(Blog blog) {
    return async(() -> {
      String url = null;
      for (Step step : Step.values()) {
        await(Promise.resolve());
        log("step " + step);
        switch (step) {
          case UPLOAD -> url = await(blog.upload());
          case ANNOUNCE -> await(blog.announce(url));
          case MARK -> blog.markPublished();
        }
      }
    });
  }
}
