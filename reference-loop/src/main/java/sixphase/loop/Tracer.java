package sixphase.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sixphase.loop.TraceEvent.Kind;

/** Tells a listener what ran, in which phase, when, and who queued it. Off until one is set. */
public final class Tracer {
  private final Host host;
  private final List<Integer> queuedBy = new ArrayList<>();
  private @Nullable Consumer<TraceEvent> listener;
  private Consumer<String> console = line -> System.out.println(line);
  private Phase phase = Phase.SCRIPT;
  private int running;

  Tracer(Host host) {
    this.host = host;
  }

  /** Turns tracing on. Call it before the run. */
  public void onEvent(Consumer<TraceEvent> listener) {
    this.listener = listener;
  }

  /** Sends logged lines somewhere other than standard output. */
  public void onLog(Consumer<String> console) {
    this.console = console;
  }

  public Phase phase() {
    return phase;
  }

  /** Adds a line to the trace without printing it. */
  public void note(String text) {
    if (listener != null) {
      listener.accept(
          new TraceEvent(
              Kind.LOG, host.now(), phase, running, null, 0, text, SourceLine.ofCaller()));
    }
  }

  /** Turns tracing off for the rest of the run. */
  public void mute() {
    listener = null;
  }

  void log(String text) {
    note(text);
    console.accept(text);
  }

  /** What {@code finally} blocks do while suspended functions unwind is not part of the run. */
  void stop() {
    mute();
    console = line -> {};
  }

  void enter(Phase next) {
    phase = next;
    if (listener != null) {
      listener.accept(new TraceEvent(Kind.PHASE, host.now(), phase, 0, null, 0, "", null));
    }
  }

  void created(Callback callback) {
    if (listener != null) {
      callback.source = SourceLine.ofCaller();
    }
  }

  void queued(Callback callback) {
    if (listener != null) {
      queuedBy.add(running);
      callback.traceId = queuedBy.size();
      emit(Kind.QUEUED, callback);
    }
  }

  void cancelled(Callback callback) {
    emit(Kind.CANCELLED, callback);
  }

  void started(Callback callback) {
    running = callback.traceId;
    emit(Kind.STARTED, callback);
  }

  void finished(Callback callback) {
    emit(Kind.FINISHED, callback);
    running = 0;
  }

  private void emit(Kind kind, Callback callback) {
    if (listener != null) {
      int id = callback.traceId;
      int parent = id == 0 ? 0 : queuedBy.get(id - 1);
      listener.accept(
          new TraceEvent(
              kind,
              host.now(),
              phase,
              id,
              callback.queue,
              parent,
              callback.label,
              callback.source));
    }
  }
}
