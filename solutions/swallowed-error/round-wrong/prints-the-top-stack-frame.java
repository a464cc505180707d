// Breaks same-error: a debug line reads the top frame of the stack trace, and throws if the error has none. Input: the bank rejects with an error made with writableStackTrace = false; the promise rejects with an ArrayIndexOutOfBoundsException.
package course.swallowederror;

import static sixphase.js.Globals.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return async(
        () -> {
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
