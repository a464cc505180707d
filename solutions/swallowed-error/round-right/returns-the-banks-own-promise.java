package course.swallowederror;

import static sixphase.js.Globals.*;

import java.util.Arrays;
import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    Promise<String> charged = bank.charge();
    // This handler is added first, so the log has the error before the caller does.
    charged.catchAccept(
        error -> {
          System.err.println(
              Arrays.stream(error.getStackTrace())
                  .findFirst()
                  .map(frame -> "refused in " + frame.getMethodName())
                  .orElse("refused"));
          errorLog.add(error);
        });
    return charged;
  }
}
