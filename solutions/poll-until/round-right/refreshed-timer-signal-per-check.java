// One pause timer is refreshed for every round, and each check has a controller of its own.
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
    return new Poll<>(check, intervalMs, signal).start(false);
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return new Poll<>(check, intervalMs, signal).start(true);
  }

  private static final class Poll<T> {
    final Deferred<T> result = Promise.withResolvers();
    final Function<AbortSignal, Promise<Optional<T>>> check;
    final int intervalMs;
    final AbortSignal signal;
    final Runnable onAbort = this::aborted;
    AbortController inFlight;
    Timer pause;
    Timer deadline;
    boolean over;

    Poll(Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
      this.check = check;
      this.intervalMs = intervalMs;
      this.signal = signal;
    }

    Promise<T> start(boolean limited) {
      if (limited) {
        deadline = setTimeout(() -> fail(new TimeoutError("still not ready")), DEADLINE_MS);
      }
      signal.addEventListener(onAbort);
      ask();
      return result.promise();
    }

    void aborted() {
      fail(signal.reason());
    }

    void ask() {
      if (signal.aborted()) {
        aborted();
        return;
      }
      AbortController mine = new AbortController();
      inFlight = mine;
      Promise.<Optional<T>>attempt(() -> check.apply(mine.signal())).thenAccept(answer -> {
        inFlight = null;
        if (over) {
          return;
        }
        if (answer.isPresent()) {
          close();
          result.resolve(answer.get());
        } else {
          pause = pause == null ? setTimeout(this::ask, intervalMs) : pause.refresh();
        }
      }, error -> {
        inFlight = null;
        fail(error);
      });
    }

    void fail(RuntimeException error) {
      close();
      result.reject(error);
      AbortController running = inFlight;
      if (running != null) {
        queueMicrotask(() -> running.abort(error));
      }
    }

    void close() {
      over = true;
      clearTimeout(pause);
      clearTimeout(deadline);
      signal.removeEventListener(onAbort);
    }
  }
}
