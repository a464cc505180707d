// Breaks once: a reset connection is taken to mean that nothing was charged. Input: charge rejects with a sixphase.node.SystemError whose code is ECONNRESET, and the card is charged a second time.
package course.swallowederror;

import static sixphase.js.Globals.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;
import sixphase.node.SystemError;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return async(
        () -> {
          try {
            return charge(bank);
          } catch (RuntimeException error) {
            errorLog.add(error);
            throw error;
          }
        });
  }

  private static String charge(Bank bank) {
    try {
      return await(bank.charge());
    } catch (SystemError error) {
      if (!"ECONNRESET".equals(error.code())) {
        throw error;
      }
      // A stale connection is not a refusal.
      return await(bank.charge());
    }
  }
}
