package course.swallowederror;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    Promise<String> charge = bank.charge();
    charge.catchAccept(error -> nextTick(() -> errorLog.add(error)));
    return charge;
  }
}
