// Breaks once: a timeout is thought safe to try again. Input: charge rejects with a TimeoutError; the card is charged twice.
package course.swallowederror;

import static sixphase.js.Globals.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;
import sixphase.js.TimeoutError;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return bank.charge()
        .catchCompose(error -> error instanceof TimeoutError ? bank.charge() : Promise.<String>reject(error))
        .catchError(error -> {
          errorLog.add(error);
          throw error;
        });
  }
}
