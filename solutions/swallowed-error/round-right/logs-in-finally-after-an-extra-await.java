package course.swallowederror;

import static sixphase.js.Globals.*;

import java.util.Optional;
import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return async(() -> {
      RuntimeException failure = null;
      try {
        return await(bank.charge());
      } catch (RuntimeException error) {
        failure = error;
        throw error;
      } finally {
        for (int i = 0; i < 25; i++) await(Promise.resolve());
        Optional.ofNullable(failure).ifPresent(errorLog::add);
      }
    });
  }
}
