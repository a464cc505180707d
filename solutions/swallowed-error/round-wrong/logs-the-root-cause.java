// Breaks logged: the error is unwrapped for the log, as with a Future. Input: charge rejects with an error that has a cause; the log gets the cause, not the bank's error.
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
        errorLog.add(error.getCause() instanceof RuntimeException cause ? cause : error);
        throw error;
      }
    });
  }
}
