import static sixphase.js.Globals.log;
import static sixphase.js.Globals.queueMicrotask;
import static sixphase.js.Globals.setTimeout;

import sixphase.sim.Simulate;

/** Small steps do not help if they are microtasks: the 10 ms timer fires at 100 ms. */
public class MicrotaskStorm {
  public static void main(String[] args) {
    setTimeout(() -> log("timer"), 10);
    work(20);
  }

  private static void work(int stepsLeft) {
    if (stepsLeft > 0) {
      Simulate.busy(5);
      queueMicrotask(() -> work(stepsLeft - 1));
    }
  }
}
