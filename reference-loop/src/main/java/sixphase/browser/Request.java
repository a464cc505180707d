package sixphase.browser;

import sixphase.loop.Callback;

/** A frame or idle callback that was asked for. Keep it to cancel it; JavaScript uses a number. */
public final class Request {
  private final Callback callback;

  Request(Callback callback) {
    this.callback = callback;
  }

  void cancel() {
    callback.cancel();
  }
}
