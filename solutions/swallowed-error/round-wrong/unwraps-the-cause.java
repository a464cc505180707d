// Breaks same-error: it rethrows the cause, as if await had wrapped the error. Input: a charge that rejects with an error that has a cause; the promise rejects with the cause.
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
            throw error.getCause() instanceof RuntimeException cause ? cause : error;
          }
        });
  }
}
