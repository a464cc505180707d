package sixphase.kit;

import java.util.function.Supplier;
import sixphase.loop.EventLoop;
import sixphase.loop.Limits;
import sixphase.loop.NodeLoop;
import sixphase.loop.VirtualHost;

/**
 * One test case as plain data: which task takes how long, which fails, when the abort comes.
 * Implement it as a record, so that a failing case can be printed as Java.
 *
 * @param <C> the exercise's contract
 */
public interface Scenario<C> {
  /** Runs as the loop's entry script. Each {@code subject.get()} makes a new student object. */
  void play(Supplier<C> subject, Stage stage);

  /** The simulated millisecond at which a run that is still going is cut off. */
  default long horizon() {
    return 1_000;
  }

  /** The loop to play on. */
  default EventLoop newLoop(VirtualHost host, Limits limits) {
    return new NodeLoop(host, limits);
  }
}
