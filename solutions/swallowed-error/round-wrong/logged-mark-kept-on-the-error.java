// Breaks logged: a mark left on the error object keeps a later payment from logging it (any-error). Input: two payments whose charges fail with the same object; the second adds nothing to its log.
package course.swallowederror;

import static sixphase.js.Globals.*;

import java.util.Arrays;
import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return bank.charge().catchError(error -> {
      if (Arrays.stream(error.getSuppressed()).noneMatch(mark -> mark instanceof Logged)) {
        error.addSuppressed(new Logged());
        errorLog.add(error);
      }
      throw error;
    });
  }

  /** Marks an error that is in the log, so that it is added only once. */
  private static final class Logged extends RuntimeException {}
}
