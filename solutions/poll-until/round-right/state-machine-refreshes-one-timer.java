package course.polluntil;

import static sixphase.js.Globals.*;

import java.util.Optional;
import java.util.function.Function;
import sixphase.contracts.polluntil.PollUntilContract;
import sixphase.js.*;

public class PollUntil implements PollUntilContract {
  private enum State { CHECKING, PAUSING, OVER }

  private static final class Poller<T> {
    final Deferred<T> result = Promise.withResolvers();
    final AbortController inner = new AbortController();
    final Runnable onAbort = this::cancelled;
    final Function<AbortSignal, Promise<Optional<T>>> check;
    final int intervalMs;
    final AbortSignal signal;
    State state = State.PAUSING;
    Timer pause;
    Timer deadline;

    Poller(Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
      this.check = check;
      this.intervalMs = intervalMs;
      this.signal = signal;
    }

    Promise<T> start(boolean limited) {
      if (signal.aborted()) {
        return Promise.reject(signal.reason());
      }
      signal.addEventListener(onAbort);
      if (limited) {
        deadline = setTimeout(() -> fail(new TimeoutError()), DEADLINE_MS);
      }
      ask();
      return result.promise();
    }

    void ask() {
      if (state != State.PAUSING) {
        return;
      }
      state = State.CHECKING;
      try {
        check.apply(inner.signal()).thenAccept(this::answered, this::fail);
      } catch (RuntimeException thrown) {
        fail(thrown);
      }
    }

    void answered(Optional<T> answer) {
      if (state == State.OVER) {
        return;
      }
      if (answer.isPresent()) {
        close();
        result.resolve(answer.get());
      } else {
        state = State.PAUSING;
        pause = pause == null ? setTimeout(this::ask, intervalMs) : pause.refresh();
      }
    }

    void cancelled() {
      fail(signal.reason());
    }

    void fail(RuntimeException error) {
      if (state != State.OVER) {
        close();
        result.reject(error);
        inner.abort(error);
      }
    }

    void close() {
      state = State.OVER;
      clearTimeout(pause);
      clearTimeout(deadline);
      signal.removeEventListener(onAbort);
    }
  }

  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return new Poller<>(check, intervalMs, signal).start(false);
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return new Poller<>(check, intervalMs, signal).start(true);
  }
}
