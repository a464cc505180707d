// Breaks receipt: the error is kept in a field that is never cleared. Input: a refused payment, and then one that succeeds; the second rejects with the first error.
package course.swallowederror;

import static sixphase.js.Globals.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  private RuntimeException failure;

  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return async(() -> {
      String receipt = null;
      try {
        receipt = await(bank.charge());
      } catch (RuntimeException error) {
        errorLog.add(error);
        failure = error;
      }
      if (failure != null) throw failure;
      return receipt;
    });
  }
}
