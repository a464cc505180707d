package course.swallowederror;

import static sixphase.js.Globals.*;

import java.util.Objects;
import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    Promise<String> charge = Objects.requireNonNull(bank).charge();
    charge.thenAccept(receipt -> System.out.println("paid: " + receipt), errorLog::add);
    return charge;
  }
}
