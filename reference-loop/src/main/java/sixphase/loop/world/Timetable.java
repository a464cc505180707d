package sixphase.loop.world;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import sixphase.loop.Callback;
import sixphase.loop.Host;

/** Callbacks that become ready at known times. Each is asked for only when its time has come. */
public final class Timetable {
  private final TreeMap<Long, List<Supplier<Callback>>> byTime = new TreeMap<>();

  /** The time {@code ms} after {@code now}, or {@link Host#FOREVER} if that is too far off. */
  public static long after(long now, long ms) {
    if (ms < 0) {
      throw new IllegalArgumentException("a duration cannot be negative, but got " + ms);
    }
    return ms > Host.FOREVER - now ? Host.FOREVER : now + ms;
  }

  public void add(long time, Supplier<Callback> callback) {
    byTime.computeIfAbsent(time, unused -> new ArrayList<>()).add(callback);
  }

  /** When the first callback is ready, or {@link Host#FOREVER}. */
  public long next() {
    return byTime.isEmpty() ? Host.FOREVER : byTime.firstKey();
  }

  public List<Callback> takeDue(long now) {
    List<Callback> due = new ArrayList<>();
    while (!byTime.isEmpty() && next() <= now) {
      byTime.pollFirstEntry().getValue().forEach(callback -> due.add(callback.get()));
    }
    return due;
  }
}
