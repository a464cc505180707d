// Breaks logged: the catch names two classes only. Input: the charge rejects with a plain RuntimeException; the promise rejects, but the log stays empty.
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
      } catch (IllegalStateException | IllegalArgumentException refused) {
        errorLog.add(refused);
        throw refused;
      }
    });
  }
}
