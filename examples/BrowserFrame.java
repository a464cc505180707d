import static sixphase.browser.Browser.requestAnimationFrame;
import static sixphase.browser.Browser.requestIdleCallback;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.queueMicrotask;
import static sixphase.js.Globals.setTimeout;

import sixphase.sim.Page;
import sixphase.sim.Simulate;

/** A slow handler holds up the frame that would show its change. Run it with --browser. */
public class BrowserFrame {
  public static void main(String[] args) {
    Page.inputAfter(5, BrowserFrame::onKey);
  }

  private static void onKey() {
    Page.change(() -> log("painted"));
    requestIdleCallback(deadline -> log("idle"));
    requestAnimationFrame(() -> log("animation frame"));
    setTimeout(() -> log("timeout"), 0);
    queueMicrotask(() -> log("microtask"));
    Simulate.busy(60);
    log("handler done");
  }
}
