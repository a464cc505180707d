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
    return async(
        () -> {
          await(ticks(2));
          Settled<String> end = await(Promise.allSettled(List.of(bank.charge()))).get(0);
          if (end instanceof Settled.Rejected<String> refusal) {
            try {
              throw refusal.reason();
            } finally {
              await(ticks(9));
              errorLog.add(refusal.reason());
            }
          }
          return ((Settled.Fulfilled<String>) end).value();
        });
  }

  /** Fulfils later in this same macrotask. */
  private static Promise<Void> ticks(int count) {
    Deferred<Void> done = Promise.withResolvers();
    nextTick(() -> done.resolve(null));
    return count <= 1 ? done.promise() : done.promise().thenCompose(tick -> ticks(count - 1));
  }
}
