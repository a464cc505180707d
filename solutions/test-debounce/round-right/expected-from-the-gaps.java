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

public class TestDebounce implements TestDebounceContract {
  @Override
  public void addTests(Debounce debounce, Tests tests) {
    for (int wait : new int[] {1, 7, 100, 2500}) {
      tests.add("one call, wait " + wait, () -> play(debounce, wait, gaps(1, 0), i -> "v" + i));
    }
    int[][] patterns = {
      {0, 60}, {0, 60, 240}, {0, 0, 0}, {30, 1, 1}, {0, 99, 99, 99}, {0, 101, 101, 101},
      {250, 10, 0, 80, 150, 20, 70, 70, 400, 0, 102, 5, 300}, gaps(90, 90), gaps(300, 2), gaps(30, 130)
    };
    for (int[] gaps : patterns) {
      tests.add("gaps " + Arrays.toString(gaps), () -> play(debounce, 100, gaps, i -> "v" + i * 7 % 11));
    }
    tests.add("a short wait", () -> play(debounce, 7, new int[] {0, 6, 3, 8, 2, 30}, i -> "v" + i));
    tests.add("a long wait", () -> play(debounce, 1500, new int[] {0, 1400, 1600}, i -> "v" + i));
    int[] mixed = {0, 40, 40, 200, 200, 30, 200};
    tests.add("equal values", () -> play(debounce, 100, mixed, i -> "same"));
    tests.add("values that shrink", () -> play(debounce, 100, mixed, i -> " Abcde ".substring(i)));
    tests.add("empty values", () -> play(debounce, 100, mixed, i -> i % 2 == 0 ? "" : "x"));
    tests.add("null values", () -> play(debounce, 100, mixed, i -> i % 2 == 0 ? null : "x"));
    tests.add("a call from the action", () -> {
      long start = now();
      List<String> seen = new ArrayList<>();
      List<Consumer<String>> self = new ArrayList<>();
      self.add(debounce.wrap(100, value -> {
        seen.add(value + "@" + (now() - start));
        if (seen.size() == 1) {
          self.get(0).accept("b");
        }
      }));
      self.get(0).accept("a");
      await(sleep(600));
      Expect.equal(List.of("a@100", "b@200"), seen, "what ran");
    });
    for (int otherWait : new int[] {100, 35, 170}) {
      for (int offset : new int[] {0, 20, 130}) {
        tests.add("two wrappers, " + otherWait + " and " + offset, () -> {
          long start = now();
          List<String> one = new ArrayList<>();
          List<String> two = new ArrayList<>();
          Consumer<String> first = debounce.wrap(100, v -> one.add(v + "@" + (now() - start)));
          first.accept("a");
          pause(offset);
          Consumer<String> second = debounce.wrap(otherWait, v -> two.add(v + "@" + (now() - start)));
          second.accept("b");
          await(sleep(500 - offset));
          first.accept("c");
          await(sleep(10));
          second.accept("d");
          await(sleep(10));
          first.accept("e");
          await(sleep(600));
          Expect.equal(List.of("a@100", "e@620"), one, "the first action");
          Expect.equal(List.of("b@" + (offset + otherWait), "d@" + (510 + otherWait)), two, "the second action");
        });
      }
    }
    tests.add("two wrappers of one action", () -> {
      long start = now();
      List<String> seen = new ArrayList<>();
      Consumer<String> action = value -> seen.add(value + "@" + (now() - start));
      Consumer<String> first = debounce.wrap(100, action);
      Consumer<String> second = debounce.wrap(100, action);
      first.accept("a");
      await(sleep(30));
      second.accept("b");
      await(sleep(500));
      Expect.equal(List.of("a@100", "b@130"), seen, "what ran");
    });
  }

  /** Calls a wrapper after each gap, and compares what runs with what the gaps call for. */
  private static void play(Debounce debounce, int wait, int[] gaps, IntFunction<String> values) {
    long start = now();
    List<String> seen = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    Consumer<String> wrapper = debounce.wrap(wait, v -> seen.add(v + "@" + (now() - start)));
    for (int i = 0; i < gaps.length; i++) {
      pause(gaps[i]);
      if (i == gaps.length - 1 || gaps[i + 1] > wait) {
        expected.add(values.apply(i) + "@" + (now() - start + wait));
      }
      wrapper.accept(values.apply(i));
    }
    await(sleep(3 * wait + 500));
    Expect.equal(expected, seen, "what ran");
  }

  private static int[] gaps(int count, int ms) {
    int[] gaps = new int[count];
    Arrays.fill(gaps, ms);
    return gaps;
  }

  private static void pause(int ms) {
    if (ms > 0) {
      await(sleep(ms));
    }
  }
}
