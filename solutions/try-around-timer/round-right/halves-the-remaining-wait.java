package course.tryaroundtimer;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    long due = now() + ms;
    return async(() -> {
      for (long left = ms; left > 0; left = due - now()) {
        await(sleep((left + 1) / 2));
      }
      await(tick());
      return draft.render();
    });
  }

  private static Promise<Void> tick() {
    return new Promise<>((resolve, reject) -> nextTick(() -> resolve.accept(null)));
  }
}
