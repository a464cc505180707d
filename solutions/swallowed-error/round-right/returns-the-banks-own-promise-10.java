package course.swallowederror;

import static sixphase.js.Globals.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    Promise<String> charge = bank.charge();
    // This handler comes first, so the log is written before the caller hears.
    charge.catchAccept(errorLog::add);
    return charge;
  }
}
