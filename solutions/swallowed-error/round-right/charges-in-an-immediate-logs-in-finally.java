package course.swallowederror;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.logging.Logger;
import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return async(() -> {
      await(immediate());
      RuntimeException refusal = null;
      try {
        return await(bank.charge());
      } catch (RuntimeException error) {
        refusal = error;
        throw error;
      } finally {
        if (refusal != null) {
          Logger.getLogger("payments").warning("a charge has failed");
          errorLog.add(refusal);
        }
      }
    });
  }

  private static Promise<Void> immediate() {
    return new Promise<>((resolve, reject) -> setImmediate(() -> resolve.accept(null)));
  }
}
