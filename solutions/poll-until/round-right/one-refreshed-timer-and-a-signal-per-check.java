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
    Deferred<T> result = Promise.withResolvers();
    new Object() {
      final Runnable listener = () -> fail(new AbortError(new AbortError(signal.reason())));
      AbortController inFlight;
      Timer pause;
      Timer deadline;
      boolean over;

      void begin() {
        if (signal.aborted()) {
          listener.run();
          return;
        }
        signal.addEventListener(listener);
        if (limited) {
          deadline = setInterval(() -> fail(new AbortError(new TimeoutError())), DEADLINE_MS);
        }
        ask();
      }

      void ask() {
        if (over || signal.aborted()) {
          return;
        }
        inFlight = new AbortController();
        try {
          check.apply(inFlight.signal()).thenAccept(this::answered, this::fail);
        } catch (RuntimeException error) {
          fail(error);
        }
      }

      void answered(Optional<T> answer) {
        inFlight = null;
        if (!over) {
          answer.ifPresentOrElse(
              value -> end(() -> result.resolve(value)),
              () -> pause = pause == null ? setTimeout(() -> nextTick(this::ask), intervalMs) : pause.refresh());
        }
      }

      void fail(RuntimeException error) {
        end(() -> result.reject(error));
      }

      void end(Runnable settle) {
        if (over) {
          return;
        }
        over = true;
        settle.run();
        nextTick(() -> {
          clearTimeout(pause);
          clearInterval(deadline);
          signal.removeEventListener(listener);
          if (inFlight != null) {
            inFlight.abort();
          }
        });
      }
    }.begin();
    return result.promise();
  }
}
