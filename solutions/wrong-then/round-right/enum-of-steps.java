package course.wrongthen;

import static sixphase.js.Globals.*;

import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  @Override
  public Promise<Void> publish(Blog blog) {
    return async(
        () -> {
          String carried = null;
          for (Step step : Step.values()) {
            log("step " + step);
            carried = step.take(blog, carried);
          }
        });
  }

  /** Each step passes the address on to the next. */
  private enum Step {
    UPLOAD {
      @Override
      String take(Blog blog, String url) {
        return await(blog.upload());
      }
    },
    ANNOUNCE {
      @Override
      String take(Blog blog, String url) {
        await(blog.announce(url));
        return url;
      }
    },
    MARK {
      @Override
      String take(Blog blog, String url) {
        blog.markPublished();
        return url;
      }
    };

    abstract String take(Blog blog, String url);
  }
}
