package sixphase.loop;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sixphase.loop.Coroutines.Coroutine;

/**
 * A simulated second thread. It takes turns with a loop as an async function does, and ends with
 * that loop's run, but it may no more touch the loop than a real thread may.
 */
public final class SideThread {
  private final EventLoop loop;
  private final Runnable body;
  private @Nullable Coroutine coroutine;

  public SideThread(EventLoop loop, Runnable body) {
    this.loop = loop;
    this.body = body;
  }

  /** Called by the loop: starts or continues the body, and returns when that pauses or ends. */
  public void resume() {
    if (coroutine != null) {
      coroutine.resume();
      return;
    }
    loop.coroutines()
        .start(
            () -> {
              coroutine = loop.coroutines().running();
              loop.activeThread = null;
              body.run();
            });
  }

  /** Called by the body: gives way until the next {@link #resume}. */
  public void pause() {
    Objects.requireNonNull(coroutine).pause();
    loop.activeThread = null;
  }
}
