package course.testdebounce;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;
import sixphase.js.Promise;

public class TestDebounce implements TestDebounceContract {
  @Override
  public void addTests(Debounce debounce, Tests tests) {
    for (int wait : new int[] {2, 30, 100, 1200}) {
      add(tests, debounce, new Plan(wait));
      add(tests, debounce, new Plan(wait, 1));
      add(tests, debounce, new Plan(wait, 1, 1, 1));
      add(tests, debounce, new Plan(wait, 1, wait, 2 * wait + 1, 3 * wait));
    }
    add(tests, debounce, new Plan(1, 1, 3, 5));
    for (int gap : new int[] {1, 20, 60, 99, 101, 170}) {
      int[] times = new int[45];
      Arrays.setAll(times, i -> 5 + i * gap);
      add(tests, debounce, new Plan(100, times));
    }
    add(tests, debounce, new Plan(100, 1, 61, 300, 310, 320, 700, 3000, 3050));
    add(tests, debounce, new Plan(100, 1, 61, 400), new Plan(100, 1, 91, 430));
    add(tests, debounce, new Plan(100, 1, 61, 400), new Plan(40, 31, 51, 430));
    add(tests, debounce, new Plan(50, 1, 400), new Plan(200, 21, 430), new Plan(50, 11));
    tests.add("one action, two wrappers, and a call from inside", () -> {
      long start = now();
      List<String> seen = new ArrayList<>();
      List<Consumer<String>> wrappers = new ArrayList<>();
      Consumer<String> action = value -> {
        seen.add((now() - start) + " " + value);
        if (seen.size() == 1) {
          wrappers.get(0).accept("c");
        }
      };
      wrappers.add(debounce.wrap(50, action));
      wrappers.add(debounce.wrap(50, action));
      wrappers.get(0).accept("a");
      setTimeout(() -> wrappers.get(1).accept("b"), 20);
      await(sleep(400));
      Expect.equal(List.of("50 a", "70 b", "100 c"), seen, "the runs");
    });
  }

  /** When one wrapper is called. No two calls are exactly one wait apart. */
  private record Plan(int waitMs, int... times) {}

  private static void add(Tests tests, Debounce debounce, Plan... plans) {
    List<IntFunction<String>> namings =
        List.of(
            i -> "v" + i,
            i -> "same",
            i -> "x".repeat(50 - i),
            i -> i % 2 == 0 ? " A " : "",
            i -> i % 2 == 0 ? "a" : null);
    for (IntFunction<String> naming : namings) {
      tests.add(
          "wait " + plans[0].waitMs() + ", calls at " + Arrays.toString(plans[0].times()),
          () -> {
            List<Promise<Void>> checks = new ArrayList<>();
            for (int i = 0; i < plans.length; i++) {
              String prefix = "w".repeat(i);
              IntFunction<String> values = i == 0 ? naming : n -> prefix + naming.apply(n);
              checks.add(play(debounce, plans[i], values));
            }
            await(Promise.all(checks));
          });
    }
  }

  private static Promise<Void> play(Debounce debounce, Plan plan, IntFunction<String> values) {
    long start = now();
    int wait = plan.waitMs();
    int[] times = plan.times();
    List<String> seen = new ArrayList<>();
    List<String> wanted = new ArrayList<>();
    List<Consumer<String>> wrapper = new ArrayList<>();
    Runnable make =
        () -> wrapper.add(debounce.wrap(wait, value -> seen.add((now() - start) + " " + value)));
    // A wrapper that is first called late is made late, while others may be waiting.
    if (times.length > 0 && times[0] > 10) {
      setTimeout(make, times[0] - 5);
    } else {
      make.run();
    }
    int last = 0;
    for (int i = 0; i < times.length; i++) {
      String value = values.apply(i);
      last = times[i];
      setTimeout(() -> wrapper.get(0).accept(value), last);
      if (i + 1 == times.length || times[i + 1] - last > wait) {
        wanted.add((last + wait) + " " + value);
      }
    }
    return sleep(last + 4 * wait + 100).thenRun(() -> Expect.equal(wanted, seen, "the runs"));
  }
}
