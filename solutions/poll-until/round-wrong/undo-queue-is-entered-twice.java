// Breaks deadline: each undo step is taken off the list only after it has run, and a second ending empties the list meanwhile. Input: pollWithDeadline with a hanging check that aborts the caller's signal when it is told to stop. At 30,000 ms a NoSuchElementException ends the process, and the promise never rejects.
package course.polluntil;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.polluntil.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class PollUntil implements PollUntilContract {
  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return poll(check, intervalMs, signal, false);
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return poll(check, intervalMs, signal, true);
  }

  private <T> Promise<T> poll(
      Function<AbortSignal, Promise<Optional<T>>> check,
      int intervalMs,
      AbortSignal signal,
      boolean limited) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<T> result = Promise.withResolvers();
    Queue<Runnable> undo = new ArrayDeque<>();
    Consumer<Runnable> finish = settle -> {
      while (!undo.isEmpty()) {
        undo.element().run();
        undo.remove();
      }
      settle.run();
    };
    Consumer<RuntimeException> fail = error -> finish.accept(() -> result.reject(error));
    AbortController stop = new AbortController();
    undo.add(stop::abort);
    Runnable listener = () -> fail.accept(signal.reason());
    signal.addEventListener(listener);
    undo.add(() -> signal.removeEventListener(listener));
    if (limited) {
      Timer deadline = setTimeout(() -> fail.accept(new TimeoutError()), DEADLINE_MS);
      undo.add(() -> clearTimeout(deadline));
    }
    ask(check, intervalMs, stop.signal(), value -> finish.accept(() -> result.resolve(value)), fail);
    return result.promise();
  }

  private static <T> void ask(
      Function<AbortSignal, Promise<Optional<T>>> check,
      int intervalMs,
      AbortSignal stop,
      Consumer<T> onValue,
      Consumer<RuntimeException> onError) {
    async(() -> {
      while (true) {
        stop.throwIfAborted();
        Optional<T> answer = await(check.apply(stop));
        if (answer.isPresent()) {
          return answer.get();
        }
        await(sleep(intervalMs, stop));
      }
    }).thenAccept(onValue, onError);
  }
}
