package course.swallowederror;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.List;
import sixphase.contracts.swallowederror.SwallowedErrorContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Settled;

public class SwallowedError implements SwallowedErrorContract {
  @Override
  public Promise<String> pay(Bank bank, ErrorLog errorLog) {
    Deferred<String> result = Promise.withResolvers();
    queueMicrotask(() -> Promise.<String>allSettled(List.of(bank.charge())).thenAccept(all -> nextTick(() -> {
      if (all.get(0) instanceof Settled.Rejected<String> refused) {
        result.reject(refused.reason());
        errorLog.add(refused.reason());
      } else if (all.get(0) instanceof Settled.Fulfilled<String> paid) {
        result.resolve(paid.value());
      }
    })));
    return result.promise();
  }
}
