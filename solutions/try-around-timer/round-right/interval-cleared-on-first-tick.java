package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    return new Job(draft).start(ms);
  }

  private static final class Job implements Runnable {
    private final Deferred<String> preview = Promise.withResolvers();
    private final Draft draft;
    private Timer timer;

    Job(Draft draft) {
      this.draft = draft;
    }

    Promise<String> start(int ms) {
      timer = setInterval(this, ms);
      return preview.promise();
    }

    @Override
    public void run() {
      clearInterval(timer);
      // A throw inside the executor becomes a rejection.
      preview.resolveWith(new Promise<String>((resolve, reject) -> resolve.accept(draft.render())));
    }
  }
}
