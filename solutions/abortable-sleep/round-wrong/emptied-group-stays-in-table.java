// Breaks abort: sleeps on one signal share a listener, which the last to wake removes, but the group stays in the table and is not listened for again. Input: sleep(10) at 0 ms, sleep(100) at 20 ms on the same signal, abort at 30 ms; the second sleep fulfils at 120 ms.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Group group = groups.computeIfAbsent(signal, key -> {
      Group fresh = new Group(key);
      key.addEventListener(fresh);
      return fresh;
    });
    Deferred<Void> result = Promise.withResolvers();
    group.sleepers.put(result, setTimeout(() -> {
      group.sleepers.remove(result);
      if (group.sleepers.isEmpty()) {
        signal.removeEventListener(group);
      }
      result.resolve(null);
    }, ms));
    return result.promise();
  }

  private final Map<AbortSignal, Group> groups = new HashMap<>();

  /** One listener for all sleeps on a signal. */
  private static final class Group implements Runnable {
    final Map<Deferred<Void>, Timer> sleepers = new LinkedHashMap<>();
    final AbortSignal signal;

    Group(AbortSignal signal) {
      this.signal = signal;
    }

    @Override
    public void run() {
      sleepers.forEach((result, timer) -> {
        clearTimeout(timer);
        result.reject(signal.reason());
      });
      sleepers.clear();
    }
  }
}
