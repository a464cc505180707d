// Breaks on-time: a used timer is kept for refresh(), and stays kept even when an abort clears its second run. Input: sleep(5) wakes; a second sleep(5) is aborted; a third sleep(5) on a fresh signal never fulfils.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  // The last timer that fired. A sleep of the same length starts it afresh.
  private Alarm spare;

  private static final class Alarm {
    int ms;
    Timer timer;
    Runnable action;
    boolean inUse;
  }

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<Void> result = Promise.withResolvers();
    Alarm alarm = take(ms);
    Runnable onAbort =
        () -> {
          clearTimeout(alarm.timer);
          alarm.inUse = false;
          result.reject(signal.reason());
        };
    signal.addEventListener(onAbort);
    alarm.action =
        () -> {
          signal.removeEventListener(onAbort);
          alarm.inUse = false;
          spare = alarm;
          result.resolve(null);
        };
    return result.promise();
  }

  private Alarm take(int ms) {
    if (spare != null && !spare.inUse && spare.ms == ms) {
      spare.inUse = true;
      spare.timer.refresh();
      return spare;
    }
    Alarm alarm = new Alarm();
    alarm.ms = ms;
    alarm.inUse = true;
    alarm.timer = setTimeout(() -> alarm.action.run(), ms);
    return alarm;
  }
}
