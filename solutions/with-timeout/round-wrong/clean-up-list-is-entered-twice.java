// Breaks timeout: the clean-up list is run and cleared again from inside its own loop. Input: ms 10, and hanging work that aborts the caller's signal when it is told to stop. At 10 ms a ConcurrentModificationException leaves the timer and ends the process, and the promise never rejects.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.withtimeout.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<T> result = Promise.withResolvers();
    List<Runnable> cleanUps = new ArrayList<>();
    Consumer<Runnable> finish = settle -> {
      for (Runnable cleanUp : cleanUps) {
        cleanUp.run();
      }
      cleanUps.clear();
      settle.run();
    };
    Consumer<RuntimeException> fail = error -> finish.accept(() -> result.reject(error));
    AbortController stop = new AbortController();
    cleanUps.add(stop::abort);
    Timer timer = setTimeout(() -> fail.accept(new TimeoutError()), ms);
    cleanUps.add(() -> clearTimeout(timer));
    Runnable listener = () -> fail.accept(signal.reason());
    signal.addEventListener(listener);
    cleanUps.add(() -> signal.removeEventListener(listener));
    Promise.<T>attempt(() -> work.apply(stop.signal()))
        .thenAccept(value -> finish.accept(() -> result.resolve(value)), fail);
    return result.promise();
  }
}
