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
    AbortController own = new AbortController();
    AbortSignal stop = AbortSignal.any(signal, own.signal());
    Timer deadline = limited ? setTimeout(() -> own.abort(new TimeoutError("gave up")), DEADLINE_MS) : null;
    Deferred<Optional<T>> stopped = Promise.withResolvers();
    stop.addEventListener(() -> stopped.resolve(Optional.empty()));
    return async(() -> {
      try {
        for (long round = 1; ; round++) {
          stop.throwIfAborted();
          Optional<T> answer = await(Promise.race(List.of(stopped.promise(), check.apply(stop))));
          stop.throwIfAborted();
          if (answer.isPresent()) {
            return answer.orElseThrow();
          }
          System.out.println("round " + round + ": not yet");
          await(sleep(intervalMs, stop));
        }
      } finally {
        clearTimeout(deadline);
        // This also drops the listener on the combined signal.
        own.abort();
      }
    });
  }
}
