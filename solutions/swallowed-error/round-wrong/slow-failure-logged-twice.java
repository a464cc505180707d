// Breaks logged: the branch for a slow refusal logs the error and falls through to the usual logging. Input: a charge that fails after 45,000 ms; the error is added twice.
package course.swallowederror;

import static sixphase.js.Globals.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    long began = now();
    return async(() -> {
      try {
        return await(bank.charge());
      } catch (RuntimeException error) {
        if (now() - began > 30_000) {
          log("The bank was slow to refuse.");
          errorLog.add(error);
        }
        errorLog.add(error);
        throw error;
      }
    });
  }
}
