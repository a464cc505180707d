package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  private interface Undo extends AutoCloseable {
    @Override
    void close();
  }

  private enum Woken { BY_TIMER, BY_ABORT }

  private static Undo after(int ms, Runnable action) {
    Timer timer = setTimeout(action, ms);
    return () -> clearTimeout(timer);
  }

  private static Undo onAbort(AbortSignal signal, Runnable action) {
    signal.addEventListener(action);
    return () -> signal.removeEventListener(action);
  }

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    return async(() -> {
      signal.throwIfAborted();
      Deferred<Woken> woken = Promise.withResolvers();
      try (Undo timer = after(ms, () -> woken.resolve(Woken.BY_TIMER));
          Undo listener = onAbort(signal, () -> woken.resolve(Woken.BY_ABORT))) {
        if (await(woken.promise()) == Woken.BY_ABORT) {
          throw new AbortError(signal.reason());
        }
      }
    });
  }
}
