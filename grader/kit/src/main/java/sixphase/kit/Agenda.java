package sixphase.kit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sixphase.js.Globals;
import sixphase.kit.HouseRules.Interruption;
import sixphase.kit.HouseRules.SameMacrotask;
import sixphase.kit.HouseRules.Twist;
import sixphase.loop.EventLoop;
import sixphase.loop.Queue;
import sixphase.sim.Simulate;

/** When the things in a scenario's world happen: as planned, all together, or out of the blue. */
final class Agenda {
  private static final int MOST_OPENINGS = 14;

  private final @Nullable SameMacrotask together;
  private @Nullable Interruption interruption;
  private @Nullable Runnable waitsForAnOpening;
  private Predicate<String> isAwaited = event -> false;
  private final Map<Long, Deque<Runnable>> batches;
  private final Set<Long> dueTimes = new HashSet<>();
  private @Nullable Runnable whatInterrupts;
  final List<String> atAnyMoment = new ArrayList<>();
  final List<String> onlyInside = new ArrayList<>();
  final List<String> openings = new ArrayList<>();
  boolean hasTies;

  /** Whether something that waited for microtasks to pass came while others were still queued. */
  boolean cutIn;

  Agenda(List<Twist> twists) {
    this.together = Direction.find(SameMacrotask.class, twists);
    this.interruption = Direction.find(Interruption.class, twists);
    this.batches = new HashMap<>();
  }

  /** For another call, which nothing interrupts, but whose work may end in the same macrotasks. */
  Agenda(Agenda judged) {
    this.together = judged.together;
    this.batches = judged.batches;
  }

  boolean joinsMacrotasks() {
    return together != null;
  }

  /** Returns what calls the action off. */
  Runnable after(long ms, Runnable action) {
    long due = Globals.now() + ms;
    hasTies = hasTies || !dueTimes.add(due);
    if (together == null) {
      return Simulate.io(ms, action)::cancel;
    }
    SameMacrotask how = together;
    Deque<Runnable> batch = batches.computeIfAbsent(due, time -> new ArrayDeque<>());
    if (batch.isEmpty()) {
      Simulate.io(ms, () -> runBatch(due, batch, how));
    }
    batch.add(action);
    return () -> batch.remove(action);
  }

  void mayHappen(String what, Runnable action) {
    offer(what, action, atAnyMoment);
  }

  void mayHappenInside(String what, Runnable action) {
    offer(what, action, onlyInside);
  }

  void atTheNextOpening(Predicate<String> isTheEvent, Runnable action) {
    isAwaited = isTheEvent;
    waitsForAnOpening = action;
  }

  /** Runs what still waits for an opening. */
  void waitNoLonger() {
    Runnable action = waitsForAnOpening;
    waitsForAnOpening = null;
    if (action != null) {
      action.run();
    }
  }

  void opening(String event) {
    if (isAwaited.test(event)) {
      waitNoLonger();
    }
    if (openings.size() < MOST_OPENINGS && !openings.contains(event)) {
      openings.add(event);
    }
    if (interruption != null && interruption.event().equals(event)) {
      Runnable action = whatInterrupts;
      int microtasks = interruption.microtasks();
      interruption = null;
      if (action != null && microtasks == Interruption.NEXT_MACROTASK) {
        Simulate.io(0, action);
      } else if (action != null) {
        afterMicrotasks(microtasks, action);
      }
    }
  }

  private void offer(String what, Runnable action, List<String> names) {
    if (!names.contains(what)) {
      names.add(what);
    }
    if (interruption != null && interruption.what().equals(what)) {
      whatInterrupts = action;
    }
  }

  private void runBatch(long due, Deque<Runnable> batch, SameMacrotask how) {
    // What the batch itself plans for this millisecond comes in a macrotask of its own.
    batches.remove(due, batch);
    while (!batch.isEmpty()) {
      (how.reversed() ? batch.removeLast() : batch.removeFirst()).run();
      if (how.microtasks() > 0) {
        afterMicrotasks(how.microtasks(), () -> runBatch(due, batch, how));
        return;
      }
    }
  }

  private void afterMicrotasks(int count, Runnable action) {
    if (count == 0) {
      cutIn |= EventLoop.current().referenced(Queue.MICROTASK) > 0;
      action.run();
    } else {
      Globals.queueMicrotask(() -> afterMicrotasks(count - 1, action));
    }
  }
}
