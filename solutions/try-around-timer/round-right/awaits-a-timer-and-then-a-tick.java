package course.tryaroundtimer;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.concurrent.atomic.AtomicReference;
import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    AtomicReference<Timer> timer = new AtomicReference<>();
    Promise<Void> due =
        new Promise<>((resolve, reject) ->
            timer.set(setTimeout(() -> nextTick(() -> resolve.accept(null)), ms)));
    return async(() -> {
      try {
        await(due);
        return draft.render();
      } finally {
        clearTimeout(timer.get());
      }
    });
  }
}
