package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    assert ms >= 1;
    return async(() -> {
      await(sleep(java.time.Duration.ofMillis(ms).toMillis()));
      for (int i = 0; i < 5; i++) await(Promise.resolve());
      try {
        return draft.render();
      } catch (RuntimeException error) {
        System.err.println("cannot render: " + error);
        throw error;
      }
    });
  }
}
