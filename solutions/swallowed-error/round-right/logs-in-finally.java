package course.swallowederror;

import static sixphase.js.Globals.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return async(
        () -> {
          RuntimeException failure = null;
          try {
            return await(bank.charge());
          } catch (RuntimeException error) {
            failure = error;
            throw error;
          } finally {
            log(failure == null ? "paid" : "refused");
            if (failure != null) {
              errorLog.add(failure);
            }
          }
        });
  }
}
