package sixphase.js;

import sixphase.loop.Callback;

/** What {@code setImmediate} returns. */
public final class Immediate {
  private final Callback callback;

  Immediate(Callback callback) {
    this.callback = callback;
  }

  /** Lets the loop sleep, or end, without running this immediate first. */
  public Immediate unref() {
    callback.setReferenced(false);
    return this;
  }

  /** Undoes {@link #unref}. */
  public Immediate ref() {
    callback.setReferenced(true);
    return this;
  }

  public boolean hasRef() {
    return callback.isWaiting() && callback.isReferenced();
  }

  void cancel() {
    callback.cancel();
  }
}
