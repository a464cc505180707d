// Breaks same-error: it throws a new error with the same message. Input: a charge that rejects at 10 ms; the promise rejects with another object than the bank's.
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
            throw new RuntimeException(error.getMessage());
          }
        });
  }
}
