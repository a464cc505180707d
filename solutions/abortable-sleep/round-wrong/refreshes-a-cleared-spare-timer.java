// Breaks on-time: a timer that has fired is kept for reuse, and stays on the spare list when its second sleep is aborted and clears it for good. Input: on one object, sleep(5) runs out, a second sleep(5) is aborted, and a third sleep(5) has a fresh signal; the third never fulfils.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import java.util.HashMap;
import java.util.Map;
import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  private final Map<Integer, Alarm> spare = new HashMap<>();

  private static final class Alarm {
    Timer timer;
    Runnable action;
  }

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<Void> woken = Promise.withResolvers();
    Alarm alarm = idleAlarm(ms);
    Runnable onAbort = () -> {
      clearTimeout(alarm.timer);
      alarm.action = null;
      woken.reject(signal.reason());
    };
    signal.addEventListener(onAbort);
    alarm.action = () -> {
      signal.removeEventListener(onAbort);
      alarm.action = null;
      spare.put(ms, alarm);
      woken.resolve(null);
    };
    return woken.promise();
  }

  // A timer that has fired can be started again with refresh.
  private Alarm idleAlarm(int ms) {
    Alarm old = spare.get(ms);
    if (old != null && old.action == null) {
      old.timer.refresh();
      return old;
    }
    Alarm alarm = new Alarm();
    alarm.timer = setTimeout(() -> alarm.action.run(), ms);
    return alarm;
  }
}
