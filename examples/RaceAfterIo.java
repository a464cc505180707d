import static sixphase.js.Globals.log;
import static sixphase.js.Globals.setTimeout;
import static sixphase.js.Node.nextTick;
import static sixphase.js.Node.setImmediate;

import sixphase.node.Fs;
import sixphase.sim.SimulatedWorld;

/** After I/O there is no race: check comes right after poll. */
public class RaceAfterIo {
  /** Runs before main, unless --real is given. */
  static void world() {
    SimulatedWorld.file("LICENSE", "A few words.", 3);
  }

  public static void main(String[] args) {
    Fs.readFile(
        "LICENSE",
        (error, text) -> {
          log(error == null ? "file read" : "no file");
          setTimeout(() -> log("timeout"), 0);
          setImmediate(() -> log("immediate"));
          nextTick(() -> log("tick"));
        });
    log("reading");
  }
}
