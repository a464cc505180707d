package sixphase.scenarios.shared;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sixphase.js.Promise;
import sixphase.kit.Job;
import sixphase.kit.Stage;

/**
 * Makes a call after earlier ones with the very same arguments, one for each job in {@code
 * earlier}. Their lanes begin with "earlier", and all their work goes as that job says.
 */
public final class Calls {
  private static final int GAP_MS = 100;

  private final Stage stage;
  private final List<Job> earlier;
  private final Spacing spacing;
  private final Set<String> usedLanes = new HashSet<>();
  private int current = -1;

  /** When each call comes. */
  public enum Spacing {
    /** 100 ms after the one before. */
    APART,
    /** As soon as the one before has settled. */
    CHAINED,
    /**
     * 1 ms after the only earlier one. No function can tell who calls it then, so all the work must
     * go alike, and the first use of each lane counts as the earlier call's.
     */
    OVERLAPPING
  }

  public Calls(Stage stage, List<Job> earlier, Spacing spacing) {
    this.stage = stage;
    this.earlier = earlier;
    this.spacing = spacing;
  }

  /** Makes the earlier calls, and then the judged one, which assertions name with {@code about}. */
  public <T> void call(String lane, String arguments, Supplier<Promise<T>> code) {
    int number = ++current;
    AtomicReference<Promise<T>> returned = new AtomicReference<>();
    stage.call(
        lane(lane),
        arguments,
        () -> {
          returned.set(Texts.checked(stage, code.get()));
          return returned.get();
        });
    if (isEarlier()) {
      Runnable next =
          () -> {
            if (current == number) {
              call(lane, arguments, code);
            }
          };
      stage.after(spacing == Spacing.OVERLAPPING ? 1 : GAP_MS, next);
      Promise<T> promise = returned.get();
      if (spacing == Spacing.CHAINED && promise != null) {
        promise.thenAccept(value -> next.run(), error -> next.run());
      }
    }
  }

  public <T> Promise<T> task(String lane, Job job, @Nullable T value) {
    return stage.task(lane(lane), job(job), value);
  }

  /** Notes an event inside a function that the student's code has called. */
  public void mark(String lane, String verb, String detail) {
    String whose = lane(lane);
    stage.mark(whose, verb, detail);
    stage.opening(whose + " " + verb);
  }

  /** Ask once for each use. */
  public String lane(String name) {
    boolean isOfEarlier = spacing == Spacing.OVERLAPPING ? usedLanes.add(name) : isEarlier();
    return isOfEarlier ? "earlier " + name : name;
  }

  public Job job(Job judged) {
    return isEarlier() ? earlier.get(current) : judged;
  }

  public boolean isEarlier() {
    return current < earlier.size();
  }
}
