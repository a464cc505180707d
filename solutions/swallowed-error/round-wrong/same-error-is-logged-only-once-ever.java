// Breaks logged: "once" is kept by remembering what each log was given. Input: two payments with one log fail with the same error object; the log gets one entry, not two.
package course.swallowederror;

import static sixphase.js.Globals.*;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return async(() -> {
      try {
        return await(bank.charge());
      } catch (RuntimeException error) {
        if (logged.add(List.of(errorLog, error))) errorLog.add(error);
        throw error;
      }
    });
  }

  private final Set<List<Object>> logged = new HashSet<>();
}
