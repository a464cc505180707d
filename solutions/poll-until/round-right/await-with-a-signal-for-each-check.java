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
    return async(() -> {
      await(Promise.resolve());
      while (true) {
        if (signal.aborted()) throw new IllegalStateException(new AbortError(signal.reason()));
        AbortController round = new AbortController();
        Deferred<Optional<T>> answer = Promise.withResolvers();
        Runnable onAbort = () -> answer.reject(new AbortError(signal.reason()));
        signal.addEventListener(onAbort);
        try {
          Promise.<Optional<T>>attempt(() -> check.apply(round.signal()))
              .thenAccept(answer::resolve, answer::reject);
          Optional<T> found = await(answer.promise());
          if (found.isPresent() && !signal.aborted()) return found.orElseThrow();
        } finally {
          signal.removeEventListener(onAbort);
          if (signal.aborted()) round.abort(signal.reason());
        }
        await(sleep(intervalMs, signal));
      }
    });
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    AbortController clock = new AbortController();
    Timer timer = setTimeout(() -> clock.abort(new TimeoutError()), DEADLINE_MS);
    return pollUntil(check, intervalMs, AbortSignal.any(signal, clock.signal()))
        .finallyRun(() -> clearTimeout(timer));
  }
}
