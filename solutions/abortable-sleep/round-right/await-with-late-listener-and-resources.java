package course.abortablesleep;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import sixphase.contracts.abortablesleep.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class AbortableSleep implements AbortableSleepContract {
  private interface Undo extends AutoCloseable {
    @Override
    void close();
  }

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    return async(() -> {
      Deferred<Boolean> ended = Promise.withResolvers();
      Timer timer = setTimeout(() -> ended.resolve(true), ms);
      Runnable listener = () -> nextTick(() -> ended.resolve(false));
      try (Undo clock = () -> clearTimeout(timer);
          Undo link = () -> signal.removeEventListener(listener)) {
        await(new Promise<Void>((resolve, reject) -> nextTick(() -> resolve.accept(null))));
        signal.throwIfAborted();
        signal.addEventListener(listener);
        boolean slept = await(ended.promise());
        System.out.println("sleep of " + java.time.Duration.ofMillis(ms) + " ran in full: " + slept);
        if (!slept) {
          throw new IllegalStateException("cut short", signal.reason());
        }
      }
    });
  }
}
