import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.sleep;
import static sixphase.js.Node.nextTick;

import sixphase.js.Promise;

/** An async function runs at once, and each await ends in a microtask. Try it with --esm too. */
public class AwaitOrder {
  public static void main(String[] args) {
    async(
        () -> {
          log("before await");
          await(Promise.resolve());
          log("after await");
          await(sleep(10));
          log("after sleep");
        });
    nextTick(() -> log("tick"));
    log("end of script");
  }
}
