// Breaks logged: the helper that is kept for a bank holds on to the first error log. Input: pay(bank, mondayLog) succeeds, then pay(bank, tuesdayLog) fails; the error goes to mondayLog, and tuesdayLog stays empty.
package course.swallowederror;

import static sixphase.js.Globals.*;

import java.util.IdentityHashMap;
import java.util.Map;
import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  private record Till(Bank bank, ErrorLog errorLog) {
    Promise<String> pay() {
      return bank.charge()
          .catchError(
              error -> {
                errorLog.add(error);
                throw error;
              });
    }
  }

  private final Map<Bank, Till> tills = new IdentityHashMap<>();

  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return tills.computeIfAbsent(bank, unused -> new Till(bank, errorLog)).pay();
  }
}
