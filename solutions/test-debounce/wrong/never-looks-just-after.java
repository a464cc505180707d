// Breaks once-on-time: a debounce that is too slow passes.
package course.testdebounce;

import static sixphase.js.Globals.await;
import static sixphase.js.Globals.sleep;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;

public class TestDebounce implements TestDebounceContract {
  @Override
  public void addTests(Debounce debounce, Tests tests) {
    tests.add(
        "runs the action after the wait",
        () -> {
          List<String> seen = new ArrayList<>();
          Consumer<String> type = debounce.wrap(100, seen::add);
          type.accept("a");
          await(sleep(99));
          Expect.equal(List.of(), seen, "what ran by 99 ms");
          await(sleep(400));
          Expect.equal(List.of("a"), seen, "what ran by 101 ms");
        });

    tests.add(
        "a call restarts the wait",
        () -> {
          List<String> seen = new ArrayList<>();
          Consumer<String> type = debounce.wrap(100, seen::add);
          type.accept("a");
          await(sleep(60));
          type.accept("ab");
          await(sleep(60));
          type.accept("abc");
          await(sleep(90));
          Expect.equal(List.of(), seen, "what ran by 210 ms");
        });

    tests.add(
        "a burst runs the action once, with its last value",
        () -> {
          List<String> seen = new ArrayList<>();
          Consumer<String> type = debounce.wrap(100, seen::add);
          type.accept("a");
          type.accept("ab");
          await(sleep(500));
          Expect.equal(List.of("ab"), seen, "what ran");
        });

    tests.add(
        "a later burst works too",
        () -> {
          List<String> seen = new ArrayList<>();
          Consumer<String> type = debounce.wrap(100, seen::add);
          type.accept("a");
          await(sleep(500));
          type.accept("bc");
          type.accept("b");
          await(sleep(20));
          Expect.equal(List.of("a"), seen, "what ran by 520 ms");
          await(sleep(500));
          Expect.equal(List.of("a", "b"), seen, "what ran");
        });

    tests.add(
        "two wrappers do not disturb each other",
        () -> {
          List<String> seen = new ArrayList<>();
          Consumer<String> slow = debounce.wrap(100, value -> seen.add("slow " + value));
          Consumer<String> quick = debounce.wrap(50, value -> seen.add("quick " + value));
          slow.accept("a");
          quick.accept("b");
          await(sleep(500));
          Expect.equal(List.of("quick b", "slow a"), seen, "what ran");
        });
  }
}
