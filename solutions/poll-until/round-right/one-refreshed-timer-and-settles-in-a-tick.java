// One timer is refreshed for every pause. The checks' signal is aborted whenever the poll ends.
package course.polluntil;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sixphase.contracts.polluntil.PollUntilContract;
import sixphase.js.*;

public class PollUntil implements PollUntilContract {
  private static final class Poll<T> implements Runnable {
    final Deferred<T> result = Promise.withResolvers();
    final AbortController own = new AbortController();
    final Function<AbortSignal, Promise<Optional<T>>> check;
    final int intervalMs;
    final AbortSignal signal;
    Timer pause;
    boolean over;

    Poll(Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
      this.check = check;
      this.intervalMs = intervalMs;
      this.signal = signal;
    }

    @Override
    public void run() {
      fail(signal.reason());
    }

    void fail(RuntimeException error) {
      end(() -> result.reject(error));
    }

    void end(Runnable settle) {
      if (over) {
        return;
      }
      over = true;
      clearTimeout(pause);
      signal.removeEventListener(this);
      nextTick(() -> {
        settle.run();
        own.abort();
      });
    }

    void ask() {
      if (signal.aborted()) {
        run();
        return;
      }
      Promise.<Optional<T>>attempt(() -> check.apply(own.signal())).thenAccept(
          answer -> answer.ifPresentOrElse(value -> end(() -> result.resolve(value)), this::rest),
          this::fail);
    }

    void rest() {
      if (!over) {
        pause = pause == null ? setTimeout(this::ask, intervalMs) : pause.refresh();
      }
    }
  }

  @Override
  public <T> Promise<T> pollUntil(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    Poll<T> poll = new Poll<>(check, intervalMs, signal);
    signal.addEventListener(poll);
    poll.ask();
    return poll.result.promise();
  }

  @Override
  public <T> Promise<T> pollWithDeadline(
      Function<AbortSignal, Promise<Optional<T>>> check, int intervalMs, AbortSignal signal) {
    return pollUntil(check, intervalMs, AbortSignal.any(List.of(AbortSignal.timeout(30_000), signal)));
  }
}
