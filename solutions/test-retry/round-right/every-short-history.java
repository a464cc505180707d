package course.testretry;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testretry.Retry;
import sixphase.contracts.testretry.TestRetryContract;
import sixphase.js.Promise;

public class TestRetry implements TestRetryContract {
  @Override
  public void addTests(Retry retry, Tests tests) {
    for (int length = 0; length <= 3; length++) {
      for (List<Step> failures : histories(length)) {
        for (Step last : Step.values()) {
          List<Step> steps = new ArrayList<>(failures);
          steps.add(last);
          tests.add(steps.toString(), () -> await(run(retry, steps, steps.size(), 10, "ok")));
          if (last.succeeds) {
            tests.add(steps + " with tries to spare", () -> await(run(retry, steps, 6, 3, "ok")));
          }
        }
      }
    }
    tests.add("many tries", () -> await(run(retry, Collections.nCopies(13, Step.REJECTED), 13, 1, "ok")));
    tests.add("long pauses", () -> await(run(retry, Collections.nCopies(4, Step.REJECTS), 4, 1200, "ok")));
    for (String value : Arrays.asList("", " A ", null)) {
      tests.add("the value " + value, () -> await(run(retry, List.of(Step.SUCCEEDS), 3, 10, value)));
    }
    tests.add("runs that overlap", () -> await(Promise.all(List.of(
        run(retry, Collections.nCopies(4, Step.REJECTS), 4, 10, "a"),
        run(retry, List.of(Step.THROWS, Step.REJECTED, Step.SUCCEEDS), 5, 25, "b")))));
  }

  private enum Step {
    THROWS(false, 0), REJECTED(false, 0), REJECTS(false, 17), FULFILLED(true, 0), SUCCEEDS(true, 45);

    final boolean succeeds;
    final int ms;

    Step(boolean succeeds, int ms) {
      this.succeeds = succeeds;
      this.ms = ms;
    }
  }

  /** All the ways to fail so many times. */
  private static List<List<Step>> histories(int length) {
    if (length == 0) {
      return List.of(List.of());
    }
    List<List<Step>> all = new ArrayList<>();
    for (List<Step> shorter : histories(length - 1)) {
      for (Step step : List.of(Step.THROWS, Step.REJECTED, Step.REJECTS)) {
        List<Step> longer = new ArrayList<>(shorter);
        longer.add(step);
        all.add(longer);
      }
    }
    return all;
  }

  private static Promise<Void> run(Retry retry, List<Step> steps, int tries, int pause, String value) {
    List<String> expected = new ArrayList<>();
    long time = 0;
    for (int i = 0; i < steps.size(); i++) {
      time += i == 0 ? 0 : (long) pause << (i - 1);
      expected.add("try@" + time);
      time += steps.get(i).ms;
    }
    boolean succeeds = steps.get(steps.size() - 1).succeeds;
    expected.add((succeeds ? "fulfils " + value : "rejects error " + steps.size()) + "@" + time);

    long start = now();
    List<String> seen = new ArrayList<>();
    AtomicInteger calls = new AtomicInteger();
    Supplier<Promise<String>> task = () -> {
      seen.add("try@" + (now() - start));
      int number = calls.incrementAndGet();
      Step step = number <= steps.size() ? steps.get(number - 1) : Step.FULFILLED;
      RuntimeException error = new RuntimeException("error " + number);
      if (step == Step.THROWS) {
        throw error;
      }
      return new Promise<>((resolve, reject) -> {
        Runnable end = step.succeeds ? () -> resolve.accept(value) : () -> reject.accept(error);
        if (step.ms == 0) {
          end.run();
        } else {
          setTimeout(end, step.ms);
        }
      });
    };
    return retry.run(task, tries, pause)
        .then(v -> "fulfils " + v, error -> "rejects " + error.getMessage())
        .thenAccept(outcome -> seen.add(outcome + "@" + (now() - start)))
        .thenCompose(ended -> sleep(1000))
        .thenRun(() -> Expect.equal(expected, seen, "what happened"));
  }
}
