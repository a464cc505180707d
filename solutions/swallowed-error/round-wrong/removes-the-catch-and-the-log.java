// Breaks logged: the log went away with the catch block. Input: a charge that rejects at 10 ms; the promise rejects, and the error log stays empty.
package course.swallowederror;

import static sixphase.js.Globals.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return async(() -> await(bank.charge()));
  }
}
