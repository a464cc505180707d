package sixphase.js;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sixphase.loop.EventLoop;

/** Tells work that it is no longer wanted. It stops nothing by itself: the work has to listen. */
public final class AbortSignal {
  private final EventLoop loop = EventLoop.current();
  private final List<Runnable> listeners = new ArrayList<>();
  private final List<AbortSignal> dependants = new ArrayList<>();

  /** For a signal made by {@link #any}, the plain signals behind it; otherwise null. */
  private @Nullable List<AbortSignal> sources;

  private @Nullable RuntimeException reason;

  AbortSignal() {}

  /** A signal that is already aborted. */
  public static AbortSignal abort(RuntimeException reason) {
    AbortController controller = new AbortController();
    controller.abort(reason);
    return controller.signal();
  }

  /** Aborts with a {@link TimeoutError} after {@code ms}. Its timer keeps no loop alive. */
  public static AbortSignal timeout(double ms) {
    AbortSignal signal = new AbortSignal();
    Runnable expire =
        () -> {
          signal.loop.countTimers(1);
          signal.fire(new TimeoutError());
        };
    Globals.setTimeout(expire, ms).unref();
    signal.loop.countTimers(-1);
    return signal;
  }

  /** Aborts as soon as one of {@code signals} does, with that one's reason. */
  public static AbortSignal any(AbortSignal... signals) {
    return any(List.of(signals));
  }

  /** Aborts as soon as one of {@code signals} does, with that one's reason. */
  public static AbortSignal any(List<AbortSignal> signals) {
    List<AbortSignal> roots = new ArrayList<>();
    for (AbortSignal signal : signals) {
      if (signal.aborted()) {
        return abort(signal.reason());
      }
      roots.addAll(signal.sources == null ? List.of(signal) : signal.sources);
    }
    AbortSignal combined = new AbortSignal();
    combined.sources = roots.stream().distinct().toList();
    combined.sources.forEach(source -> source.dependants.add(combined));
    return combined;
  }

  public boolean aborted() {
    return reason != null;
  }

  /** Why it was aborted. As in JavaScript, there is no reason (null) until then. */
  @SuppressWarnings("NullAway") // Callers ask after aborted(), or from a listener.
  public RuntimeException reason() {
    return reason;
  }

  /** Throws the reason if the signal is aborted. */
  public void throwIfAborted() {
    if (reason != null) {
      throw reason;
    }
  }

  /**
   * {@code addEventListener('abort', listener)}. A listener added after the abort never runs, so
   * check {@link #aborted} first.
   */
  public void addEventListener(Runnable listener) {
    loop.requireOwnThread();
    if (!listeners.contains(Objects.requireNonNull(listener, "the listener is null"))) {
      listeners.add(listener);
    }
  }

  /** Pass the very object that was added: writing {@code this::stop} twice makes two objects. */
  public void removeEventListener(@Nullable Runnable listener) {
    loop.requireOwnThread();
    listeners.remove(listener);
  }

  /** For tests that look for leaks: the listeners that an abort of this signal would still run. */
  public List<Runnable> waitingListeners() {
    List<Runnable> waiting = new ArrayList<>();
    if (!aborted()) {
      waiting.addAll(listeners);
      dependants.forEach(dependant -> waiting.addAll(dependant.waitingListeners()));
    }
    return waiting;
  }

  /**
   * Marks this signal and its dependants first, so that every listener sees all of them aborted.
   */
  void fire(RuntimeException why) {
    loop.requireOwnThread();
    if (aborted()) {
      return;
    }
    loop.tracer().aborted();
    List<AbortSignal> firing = new ArrayList<>(List.of(this));
    dependants.stream().filter(dependant -> !dependant.aborted()).forEach(firing::add);
    firing.forEach(signal -> signal.reason = why);
    firing.forEach(AbortSignal::runListeners);
  }

  private void runListeners() {
    for (Runnable listener : List.copyOf(listeners)) {
      if (listeners.contains(listener)) {
        try {
          listener.run();
        } catch (RuntimeException error) {
          loop.reportLater(error);
        }
      }
    }
    listeners.clear();
  }
}
