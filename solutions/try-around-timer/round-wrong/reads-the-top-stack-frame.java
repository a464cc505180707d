// Breaks caught: the catch block reads the first stack frame, which an error need not have (any-error). Input: render throws a parser error whose class turns stack traces off; an ArrayIndexOutOfBoundsException reaches the loop.
package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    Deferred<String> preview = Promise.withResolvers();
    setTimeout(() -> {
      try {
        preview.resolve(draft.render());
      } catch (RuntimeException error) {
        log("The preview failed in " + error.getStackTrace()[0].getMethodName());
        preview.reject(error);
      }
    }, ms);
    return preview.promise();
  }
}
