// Breaks interval: a pause that would end just short of the deadline is shortened, to leave the last check 50 ms. Input: pollWithDeadline with interval 9_990, where each check says "not yet" after 1 ms; check 3 starts at 29_950 ms and not at 29_973 ms.
package course.polluntil;

import static sixphase.js.Globals.*;

import java.util.Optional;
import java.util.function.Function;
import sixphase.contracts.polluntil.PollUntilContract;
import sixphase.js.*;

public class PollUntil implements PollUntilContract {
  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return poll(check, intervalMs, signal, Long.MAX_VALUE);
  }

  // Gives a check that starts near the deadline some time to answer.
  private static long pauseFor(int intervalMs, long end) {
    long room = end - now();
    return intervalMs < room && room > 50 ? Math.min(intervalMs, room - 50) : intervalMs;
  }

  private <T> Promise<T> poll(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal, long end) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<T> result = Promise.withResolvers();
    class Poll {
      Timer pause;

      void ask() {
        Promise.<Optional<T>>attempt(() -> check.apply(signal)).thenAccept(answer -> {
          if (signal.aborted()) return;
          if (answer.isPresent()) result.resolve(answer.get());
          else pause = setTimeout(this::ask, pauseFor(intervalMs, end));
        }, result::reject);
      }
    }
    Poll poll = new Poll();
    Runnable onAbort = () -> {
      clearTimeout(poll.pause);
      result.reject(signal.reason());
    };
    signal.addEventListener(onAbort);
    poll.ask();
    return result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    AbortController deadline = new AbortController();
    Timer timer = setTimeout(() -> deadline.abort(new TimeoutError()), DEADLINE_MS);
    AbortSignal either = AbortSignal.any(signal, deadline.signal());
    return poll(check, intervalMs, either, now() + DEADLINE_MS)
        .finallyRun(() -> clearTimeout(timer));
  }
}
