package course.swallowederror;

import static sixphase.js.Globals.*;

import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Promise;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    return Promise.attempt(bank::charge)
        .<Result>then(Paid::new, Refused::new)
        .thenCompose(result -> result.finish(errorLog));
  }

  private sealed interface Result {
    Promise<String> finish(ErrorLog errorLog);
  }

  private record Paid(String receipt) implements Result {
    @Override
    public Promise<String> finish(ErrorLog errorLog) {
      return Promise.resolve(receipt);
    }
  }

  private record Refused(RuntimeException error) implements Result {
    @Override
    public Promise<String> finish(ErrorLog errorLog) {
      errorLog.add(error);
      return Promise.reject(error);
    }
  }
}
