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
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    return new Poll<>(check, intervalMs, signal).start();
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    AbortController deadline = new AbortController();
    Timer timer = setTimeout(() -> deadline.abort(new TimeoutError()), 30_000);
    return pollUntil(check, intervalMs, AbortSignal.any(signal, deadline.signal()))
        .finallyRun(() -> clearTimeout(timer));
  }

  private static final class Poll<T> {
    final Deferred<T> result = Promise.withResolvers();
    final Function<AbortSignal, Promise<Optional<T>>> check;
    final int intervalMs;
    final AbortSignal signal;
    final Runnable onAbort;
    Timer pause;
    boolean over;

    Poll(Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
      this.check = check;
      this.intervalMs = intervalMs;
      this.signal = signal;
      this.onAbort = () -> fail(signal.reason());
    }

    Promise<T> start() {
      signal.addEventListener(onAbort);
      ask();
      return result.promise();
    }

    void ask() {
      try {
        check.apply(signal).thenAccept(this::answered, this::fail);
      } catch (RuntimeException error) {
        fail(error);
      }
    }

    void answered(Optional<T> answer) {
      if (over) {
        return;
      }
      if (answer.isPresent()) {
        end();
        result.resolve(answer.get());
      } else {
        pause = setTimeout(this::ask, intervalMs);
      }
    }

    void fail(RuntimeException error) {
      end();
      result.reject(error);
    }

    void end() {
      over = true;
      clearTimeout(pause);
      signal.removeEventListener(onAbort);
    }
  }
}
