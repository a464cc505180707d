package course.polluntil;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.polluntil.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class PollUntil implements PollUntilContract {
  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return new Poll<>(check, intervalMs, signal).begin(false);
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return new Poll<>(check, intervalMs, signal).begin(true);
  }

  private static final class Poll<T> implements Runnable {
    final Function<AbortSignal, Promise<Optional<T>>> check;
    final int intervalMs;
    final AbortSignal signal;
    final AbortController mine = new AbortController();
    final Deferred<T> result = Promise.withResolvers();
    Timer pause;
    Timer deadline;
    boolean over;

    Poll(Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
      this.check = check;
      this.intervalMs = intervalMs;
      this.signal = signal;
    }

    Promise<T> begin(boolean limited) {
      if (signal.aborted()) return Promise.reject(signal.reason());
      signal.addEventListener(this);
      if (limited) deadline = setInterval(() -> stop(new TimeoutError()), DEADLINE_MS);
      nextTick(this::ask);
      return result.promise();
    }

    @Override
    public void run() {
      stop(signal.reason());
    }

    void ask() {
      if (over || signal.aborted()) return;
      Promise.<Optional<T>>attempt(() -> check.apply(mine.signal())).thenAccept(
          answer -> answer.ifPresentOrElse(value -> end(() -> result.resolve(value)), this::rest),
          error -> end(() -> result.reject(error)));
    }

    void rest() {
      if (over) return;
      pause = pause == null ? setTimeout(() -> nextTick(this::ask), intervalMs) : pause.refresh();
    }

    void stop(RuntimeException reason) {
      end(() -> {
        result.reject(reason);
        mine.abort(reason);
      });
    }

    void end(Runnable settle) {
      if (over) return;
      over = true;
      clearTimeout(pause);
      clearInterval(deadline);
      signal.removeEventListener(this);
      nextTick(settle);
    }
  }
}
