// Breaks same-error: the debug line reads the top stack frame, which an error need not have. Input: the charge fails with an error that has an empty stack trace; the promise rejects with an ArrayIndexOutOfBoundsException.
package course.swallowederror;

import static sixphase.js.Globals.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return async(() -> {
      try {
        return await(bank.charge());
      } catch (RuntimeException error) {
        errorLog.add(error);
        log("refused at " + error.getStackTrace()[0]);
        throw error;
      }
    });
  }
}
