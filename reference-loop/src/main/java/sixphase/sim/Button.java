package sixphase.sim;

import java.util.ArrayList;
import java.util.List;
import sixphase.loop.BrowserLoop;

/** A button on a web page. It shows how a user's click differs from a script's. */
public final class Button {
  private final BrowserLoop loop = BrowserLoop.current();
  private final List<Runnable> listeners = new ArrayList<>();

  public Button() {}

  /** {@code addEventListener('click', listener)}. */
  public void addEventListener(Runnable listener) {
    if (!listeners.contains(listener)) {
      listeners.add(listener);
    }
  }

  /** A script's click. The script is still on the stack, so microtasks wait until it is over. */
  public void click() {
    for (Runnable listener : List.copyOf(listeners)) {
      try {
        listener.run();
      } catch (RuntimeException error) {
        loop.reportLater(error);
      }
    }
  }

  /** A user's click, {@code ms} from now. Microtasks run after each listener. */
  public void userClicksAfter(long ms) {
    loop.inputAfter(ms, "click", () -> listeners.forEach(loop::callListener));
  }
}
