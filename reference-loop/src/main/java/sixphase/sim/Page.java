package sixphase.sim;

import sixphase.loop.BrowserLoop;

/** What happens to a web page from outside its scripts. */
public final class Page {
  private Page() {}

  /** Changes what the page shows. {@code onPainted} runs when the next frame puts it on screen. */
  public static void change(Runnable onPainted) {
    BrowserLoop.current().requestPaint(onPainted);
  }

  /** The user presses a key {@code ms} from now. The handler runs once the loop is free. */
  public static void inputAfter(long ms, Runnable handler) {
    BrowserLoop.current().inputAfter(ms, "input", handler);
  }
}
