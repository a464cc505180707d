// Sleeps that share a signal share one listener, which goes when the last of them ends.
package course.abortablesleep;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  private final Map<AbortSignal, Group> groups = new IdentityHashMap<>();

  private final class Group implements Runnable {
    final AbortSignal signal;
    final Map<Long, Runnable> cancels = new TreeMap<>(Collections.reverseOrder());
    long ids;

    Group(AbortSignal signal) {
      this.signal = signal;
      signal.addEventListener(this);
    }

    void leave(long id) {
      cancels.remove(id);
      if (cancels.isEmpty()) {
        signal.removeEventListener(this);
        groups.remove(signal);
      }
    }

    @Override
    public void run() {
      groups.remove(signal);
      nextTick(() -> List.copyOf(cancels.values()).forEach(Runnable::run));
    }
  }

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    Deferred<Void> result = Promise.withResolvers();
    if (signal.aborted()) {
      nextTick(() -> result.reject(signal.reason()));
      return result.promise();
    }
    Group group = groups.computeIfAbsent(signal, Group::new);
    long id = group.ids++;
    Timer timer = setTimeout(() -> {
      group.leave(id);
      nextTick(() -> result.resolve(null));
    }, ms);
    group.cancels.put(id, () -> {
      clearTimeout(timer);
      result.reject(new AbortError(signal.reason()));
    });
    return result.promise();
  }
}
