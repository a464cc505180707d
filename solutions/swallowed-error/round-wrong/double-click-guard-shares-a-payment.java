// Breaks once: a payment joins one that is under way at the same bank. Input: pay twice with one bank, before the first charge ends; two payments fulfil on one charge.
package course.swallowederror;

import static sixphase.js.Globals.*;

import java.util.IdentityHashMap;
import java.util.Map;
import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  private final Map<Bank, Promise<String>> inFlight = new IdentityHashMap<>();

  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    Promise<String> running = inFlight.get(bank);
    if (running != null) return running;
    Promise<String> payment =
        bank.charge()
            .catchError(error -> {
              errorLog.add(error);
              throw error;
            })
            .finallyRun(() -> inFlight.remove(bank));
    inFlight.put(bank, payment);
    return payment;
  }
}
