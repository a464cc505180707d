// Breaks once-on-time: no test watches for long after the action has run. Input: a debounce that runs the action again one wait later, unless a new call has come; every test passes.
package course.testdebounce;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;

public class TestDebounce implements TestDebounceContract {
  private static final int[] WAITS = {100, 7, 30, 5000};

  @Override
  public void addTests(Debounce debounce, Tests tests) {
    for (int w : WAITS) {
      add(tests, debounce, "no call", w, w);
      add(tests, debounce, "one call", w, w, call(3, "a"));
      add(tests, debounce, "two calls", w, w, call(0, "c"), call(w * 6 / 10, "ca"));
      add(tests, debounce, "same moment", w, w, call(0, "m"), call(0, "zz"), call(0, "b"));
      add(tests, debounce, "just in time", w, w, call(0, "long"), call(w - 1, "x"), call(w - 1, ""));
      add(tests, debounce, "just too late", w, w, call(0, "a"), call(w + 1, "b"), call(w + 1, "c"));
      add(tests, debounce, "repeats", w, w, call(0, "a"), call(2, "a"), call(w + 3, "a"));
      add(tests, debounce, "back again", w, w, call(0, "a"), call(1, "b"), call(2, "a"));
      add(tests, debounce, "long burst", w, w,
          IntStream.range(0, 40).mapToObj(i -> call(w / 2, "v" + i)).toArray(Call[]::new));
      add(tests, debounce, "many bursts", w, w,
          IntStream.range(0, 24).mapToObj(i -> call(i % 3 == 0 ? w + 2 : w / 2, "v" + i)).toArray(Call[]::new));
      add(tests, debounce, "two wrappers", w, w, call(0, "a"), other(2, "b"), call(1, "c"));
      add(tests, debounce, "two at one moment", w, w, call(0, "a"), other(0, "a"));
      add(tests, debounce, "two waits", w, w + w / 2, call(0, "a"), other(1, "b"), call(2, "c"));
    }
    tests.add("one action in two wrappers", () -> {
      List<String> seen = new ArrayList<>();
      Consumer<String> action = seen::add;
      Consumer<String> one = debounce.wrap(50, action);
      Consumer<String> two = debounce.wrap(50, action);
      one.accept("a");
      two.accept("b");
      await(sleep(60));
      Collections.sort(seen);
      Expect.equal(List.of("a", "b"), seen, "what ran");
    });
  }

  // The gap is the time since the call before, on either wrapper.
  private record Call(int wrapper, int gap, String value) {}

  private static Call call(int gap, String value) {
    return new Call(0, gap, value);
  }

  private static Call other(int gap, String value) {
    return new Call(1, gap, value);
  }

  private static List<String> expected(Call[] calls, int wrapper, int wait) {
    List<String> runs = new ArrayList<>();
    long time = 0;
    long due = -1;
    for (Call call : calls) {
      time += call.gap();
      if (call.wrapper() != wrapper) continue;
      if (time < due) runs.remove(runs.size() - 1);
      due = time + wait;
      runs.add(call.value() + "@" + due);
    }
    return runs;
  }

  private static void add(Tests tests, Debounce debounce, String name, int wait, int otherWait, Call... calls) {
    tests.add(name + ", wait " + wait, () -> {
      long start = now();
      List<String> first = new ArrayList<>();
      List<String> second = new ArrayList<>();
      List<Consumer<String>> wrappers = List.of(
          debounce.wrap(wait, value -> first.add(value + "@" + (now() - start))),
          debounce.wrap(otherWait, value -> second.add(value + "@" + (now() - start))));
      for (Call call : calls) {
        if (call.gap() > 0) await(sleep(call.gap()));
        wrappers.get(call.wrapper()).accept(call.value());
      }
      await(sleep(otherWait + 1));
      Expect.equal(expected(calls, 0, wait), first, "the first action's runs");
      Expect.equal(expected(calls, 1, otherWait), second, "the second action's runs");
    });
  }
}
