import static sixphase.js.Globals.log;
import static sixphase.js.Globals.setTimeout;
import static sixphase.js.Node.setImmediate;

/** Either can win: has 1 ms passed when the loop first looks at its timers? Try --all-orders. */
public class TopLevelRace {
  public static void main(String[] args) {
    setTimeout(() -> log("timeout"), 0);
    setImmediate(() -> log("immediate"));
  }
}
