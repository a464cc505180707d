// Breaks outcome: a leading byte order mark is cut off the mail. Input: fetch gives U+FEFF followed by "hello", and the promise fulfils with just "hello".
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    spinner.show();
    return inbox.fetch().finallyRun(spinner::hide).then(MissingFinally::withoutMark);
  }

  /** Some servers begin their text with a byte order mark. */
  private static String withoutMark(String mail) {
    return mail != null && mail.startsWith("\uFEFF") ? mail.substring(1) : mail;
  }
}
