package course.wrongthen;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.EnumSet;
import sixphase.contracts.wrongthen.WrongThenContract;
import sixphase.js.Promise;

public class WrongThen implements WrongThenContract {
  private enum Step { UPLOAD, ANNOUNCE, MARK }

  @Override
  public Promise<Void> publish(Blog blog) {
    return async(() -> {
      String address = null;
      for (Step step : EnumSet.allOf(Step.class)) {
        log("next step: " + step);
        switch (step) {
          case UPLOAD -> address = await(blog.upload());
          case ANNOUNCE -> await(blog.announce(address));
          case MARK -> blog.markPublished();
        }
        await(immediate());
      }
    });
  }

  private static Promise<Void> immediate() {
    return new Promise<>((resolve, reject) -> setImmediate(() -> resolve.accept(null)));
  }
}
