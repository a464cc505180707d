package sixphase.scenarios.latestonly;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sixphase.contracts.latestonly.LatestOnlyContract;
import sixphase.js.AbortSignal;
import sixphase.js.Promise;
import sixphase.kit.Errors;
import sixphase.kit.HouseRules.Failures;
import sixphase.kit.Job;
import sixphase.kit.Stage;
import sixphase.kit.Unclaimed;
import sixphase.kit.Vocabulary;
import sixphase.scenarios.latestonly.LatestOnlyScenario.Request;

/** One guard, with the three functions that it is given. */
final class SearchBox {
  private final String lane;
  private final Stage stage;
  private final Consumer<Object> guard;
  private final Unclaimed<Object> unsent = new Unclaimed<>();
  private final Map<Integer, Job> jobs = new HashMap<>();
  private final Map<Integer, @Nullable Object> values = new HashMap<>();
  private final Deque<Integer> made = new ArrayDeque<>();

  SearchBox(int id, LatestOnlyContract guards, Stage stage) {
    this.lane = "box " + id;
    this.stage = stage;
    this.guard =
        stage.require(guards.latestOnly(this::search, this::show, this::report), "latestOnly");
  }

  void type(int number, Request request) {
    Object query = stage.input(request.query(), number);
    unsent.add(query, number);
    jobs.put(number, request.job());
    made.push(number);
    stage.mark(lane, "makes request " + number, "\"" + query + "\"");
    guard.accept(query);
    stage.opening(lane + " makes request " + number);
  }

  private Promise<Object> search(Object query, AbortSignal signal) {
    int number = unsent.claim(query);
    Job job = jobs.get(number);
    if (job == null) {
      return stage.task("request too many", Vocabulary.succeedsAfter(1), query);
    }
    Object value = stage.value("request " + number + "'s value", number);
    if (job.succeeds()) {
      values.put(number, value);
    }
    return stage.task("request " + number, job, value, signal);
  }

  /** Two searches may give the same value, so the newest has the benefit of the doubt. */
  private void show(@Nullable Object value) {
    String what =
        made.stream()
            .filter(number -> values.containsKey(number) && values.get(number) == value)
            .findFirst()
            .map(number -> "request " + number + "'s value")
            .orElse(String.valueOf(value));
    deliver("shows " + what);
  }

  private void report(@Nullable RuntimeException error) {
    String name = error == null ? "null" : Errors.name(error);
    String newest = "request " + made.peek();
    boolean isNewest = stage.has(Failures.SHARED) && error == stage.failureOf(newest);
    deliver("reports " + (isNewest ? Stage.errorOf(newest) : name));
  }

  private void deliver(String what) {
    stage.mark(lane, what);
    stage.opening(lane + " " + what);
  }
}
