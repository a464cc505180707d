// Breaks both-forms: the pause that would cross the deadline is cut to fit, with a sleep that has no signal. Input: pollWithDeadline, interval 7000, checks that say "not yet" at once, and an abort at 29000 ms; the promise rejects at 30000 ms.
package course.polluntil;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.polluntil.*;
import sixphase.js.*;

public class PollUntil implements PollUntilContract {
  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return async(() -> {
      while (true) {
        Optional<T> found = await(ask(check, signal));
        if (found.isPresent()) return found.get();
        await(sleep(intervalMs, signal));
      }
    });
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    long due = now() + DEADLINE_MS;
    AbortSignal stop = AbortSignal.any(signal, AbortSignal.timeout(DEADLINE_MS));
    return async(() -> {
      while (true) {
        Optional<T> found = await(ask(check, stop));
        if (found.isPresent()) return found.get();
        stop.throwIfAborted();
        long left = due - now();
        if (left < intervalMs && intervalMs < DEADLINE_MS) {
          // The rounds are used up, so sit out the remainder.
          if (left > 0) await(sleep(left));
          stop.throwIfAborted();
          throw new TimeoutError();
        }
        await(sleep(intervalMs, stop));
      }
    });
  }

  private static <V> Promise<V> ask(Function<AbortSignal, Promise<V>> check, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<V> answer = Promise.withResolvers();
    Runnable onAbort = () -> answer.reject(signal.reason());
    signal.addEventListener(onAbort);
    Promise.<V>attempt(() -> check.apply(signal)).thenAccept(answer::resolve, answer::reject);
    return answer.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
