package sixphase.loop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** A browser's tasks. Each source is first in, first out; which source goes next is a choice. */
final class Tasks {
  private final Choices choices;
  private final ArrayDeque<Task> input = new ArrayDeque<>();
  private final ArrayDeque<Task> others = new ArrayDeque<>();
  private final PriorityQueue<Delayed> timers = new PriorityQueue<>();
  private final PriorityQueue<Delayed> events = new PriorityQueue<>();

  Tasks(Choices choices) {
    this.choices = choices;
  }

  void add(Callback callback) {
    add(callback, 0);
  }

  /** Each message port is a source of its own. Port 0 stands for none. */
  void add(Callback callback, long port) {
    (callback.queue == Queue.INPUT ? input : others).add(new Task(callback, port));
  }

  void addAt(long time, Callback callback) {
    (callback.queue == Queue.TIMER ? timers : events).add(new Delayed(time, callback));
  }

  /** Queues the delayed tasks whose time has come, earliest first. */
  void admitDue(long now) {
    while (nextDue() <= now) {
      add((nextTimer() == nextDue() ? timers : events).remove().callback());
    }
  }

  long nextDue() {
    return Math.min(earliest(timers), earliest(events));
  }

  long nextTimer() {
    return earliest(timers);
  }

  boolean hasRunnable() {
    while (!others.isEmpty() && !others.element().callback().isWaiting()) {
      others.remove();
    }
    input.removeIf(task -> !task.callback().isWaiting());
    return !input.isEmpty() || !others.isEmpty();
  }

  /** By default, user input and then the oldest task. Call {@link #hasRunnable} first. */
  Callback take() {
    Task next = input.isEmpty() ? others.element() : input.element();
    if (choices.areOpen()) {
      List<Task> firsts = firstOfEachSource();
      next = firsts.get(choices.pick(firsts.size()));
    }
    (next.callback().queue == Queue.INPUT ? input : others).remove(next);
    return next.callback();
  }

  void describe(Fingerprint state) {
    runnable().forEach(task -> state.add(task.callback().serial));
    for (PriorityQueue<Delayed> delayed : List.of(timers, events)) {
      delayed.stream()
          .filter(task -> task.callback().isWaiting())
          .sorted()
          .forEach(task -> state.add(-task.callback().serial).addTime(task.time()));
    }
  }

  private List<Task> firstOfEachSource() {
    Map<Source, Task> firsts = new LinkedHashMap<>();
    for (Task task : runnable()) {
      firsts.putIfAbsent(new Source(task.callback().queue, task.port()), task);
    }
    return List.copyOf(firsts.values());
  }

  private List<Task> runnable() {
    List<Task> all = new ArrayList<>(input);
    all.addAll(others);
    all.removeIf(task -> !task.callback().isWaiting());
    return all;
  }

  private static long earliest(PriorityQueue<Delayed> delayed) {
    while (!delayed.isEmpty() && !delayed.element().callback().isWaiting()) {
      delayed.remove();
    }
    return delayed.isEmpty() ? Host.FOREVER : delayed.element().time();
  }

  private record Task(Callback callback, long port) {}

  private record Source(Queue queue, long port) {}
}
