package course.testdebounce;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;

public class TestDebounce implements TestDebounceContract {
  @Override
  public void addTests(Debounce debounce, Tests tests) {
    tests.add("idle", () -> play(debounce, List.of(), 100));
    tests.add("one call", () -> play(debounce, typed(TestDebounce::word, 0), 100));
    tests.add("a late first call", () -> play(debounce, typed(TestDebounce::word, 350), 100));
    tests.add("two calls", () -> play(debounce, typed(TestDebounce::word, 0, 60), 100));
    tests.add("a burst", () -> play(debounce, typed(TestDebounce::word, 0, 10, 30), 100));
    tests.add("just inside the wait", () -> play(debounce, typed(TestDebounce::word, 0, 99), 100));
    tests.add("one millisecond", () -> play(debounce, typed(TestDebounce::word, 0, 0, 0), 100));
    tests.add("a long burst", () -> play(debounce, typed(TestDebounce::word, steady(120, 90)), 100));
    tests.add("uneven gaps", () -> play(debounce, typed(TestDebounce::word, 0, 99, 1, 99, 50, 2, 70), 100));
    tests.add("many bursts", () -> play(debounce, typed(TestDebounce::word, 0, 20, 101, 30, 30, 400, 101, 150, 5, 9000, 60, 300), 100));
    tests.add("equal values in a burst", () -> play(debounce, typed(i -> "x", 0, 60, 60), 100));
    tests.add("equal values in three bursts", () -> play(debounce, typed(i -> "x", 0, 300, 300), 100));
    tests.add("back to an earlier value", () -> play(debounce, typed(i -> List.of("cat", "ca", "cat", "c").get(i % 4), 0, 20, 20, 300, 20, 20), 100));
    tests.add("an empty value", () -> play(debounce, typed(i -> i == 1 ? "" : word(i), 0, 20, 300), 100));
    tests.add("a short wait", () -> play(debounce, typed(TestDebounce::word, 0, 3, 20), 7));
    tests.add("the shortest wait", () -> play(debounce, typed(TestDebounce::word, 0, 0, 5), 1));
    tests.add("a long wait", () -> play(debounce, typed(TestDebounce::word, 0, 40_000, 70_000), 60_000));
    tests.add("two wrappers", () -> play(debounce, byTurns(0, 30, 30, 30, 300, 0), 100, 100));
    tests.add("two waits", () -> play(debounce, byTurns(0, 10, 10, 10, 400, 10), 100, 35));
    tests.add("two waits, short first", () -> play(debounce, byTurns(0, 10, 400, 10), 35, 100));
    tests.add("an unused wrapper", () -> play(debounce, typed(TestDebounce::word, 0, 20), 100, 100));
    tests.add("two wrappers of one action", () -> {
      List<String> seen = new ArrayList<>();
      Consumer<String> action = seen::add;
      Consumer<String> first = debounce.wrap(100, action);
      Consumer<String> second = debounce.wrap(100, action);
      first.accept("a");
      await(sleep(30));
      second.accept("b");
      await(sleep(300));
      Expect.equal(List.of("a", "b"), seen, "what ran");
    });
    tests.add("the action calls the wrapper", () -> {
      long start = now();
      List<String> seen = new ArrayList<>();
      AtomicReference<Consumer<String>> type = new AtomicReference<>();
      type.set(debounce.wrap(100, value -> {
        seen.add(value + "@" + (now() - start));
        if (seen.size() == 1) type.get().accept("b");
      }));
      type.get().accept("a");
      await(sleep(500));
      Expect.equal(List.of("a@100", "b@200"), seen, "what ran");
    });
    tests.add("a null value", () -> play(debounce, typed(i -> i == 1 ? null : word(i), 0, 20, 300), 100));
    Random random = new Random(7);
    for (int round = 0; round < 25; round++) {
      int wait = 5 + random.nextInt(300);
      int[] gaps = random.ints(12, 0, 2 * wait).filter(gap -> gap != wait).toArray();
      tests.add("random typing", () -> {
        System.out.println(wait + ": " + Arrays.toString(gaps));
        play(debounce, typed(TestDebounce::word, gaps), wait);
      });
    }
  }

  private record Call(long at, int wrapper, String value) {}

  /** Calls of one wrapper, with these gaps before them. */
  private static List<Call> typed(IntFunction<String> value, int... gaps) {
    List<Call> calls = new ArrayList<>();
    long at = 0;
    for (int gap : gaps) {
      at += gap;
      calls.add(new Call(at, 0, value.apply(calls.size())));
    }
    return calls;
  }

  /** Calls that go to two wrappers by turns. */
  private static List<Call> byTurns(int... gaps) {
    List<Call> calls = new ArrayList<>();
    for (Call call : typed(TestDebounce::word, gaps)) {
      calls.add(new Call(call.at(), calls.size() % 2, call.value()));
    }
    return calls;
  }

  private static String word(int i) {
    return List.of("mm", "Zzzz ", "a", "kkk").get(i % 4) + i;
  }

  private static int[] steady(int count, int gap) {
    return IntStream.range(0, count).map(i -> gap).toArray();
  }

  private static List<String> expected(List<Call> calls, int wrapper, int wait) {
    List<Call> own = calls.stream().filter(call -> call.wrapper() == wrapper).toList();
    List<String> runs = new ArrayList<>();
    for (int i = 0; i < own.size(); i++) {
      Call call = own.get(i);
      if (i + 1 == own.size() || own.get(i + 1).at() - call.at() > wait) {
        runs.add(call.value() + "@" + (call.at() + wait));
      }
    }
    return runs;
  }

  private static void play(Debounce debounce, List<Call> calls, int... waits) {
    long start = now();
    List<List<String>> seen = new ArrayList<>();
    List<Consumer<String>> wrappers = new ArrayList<>();
    for (int wait : waits) {
      List<String> runs = new ArrayList<>();
      seen.add(runs);
      wrappers.add(debounce.wrap(wait, value -> runs.add(value + "@" + (now() - start))));
    }
    for (Call call : calls) {
      if (start + call.at() > now()) await(sleep(start + call.at() - now()));
      wrappers.get(call.wrapper()).accept(call.value());
    }
    await(sleep(5 * Arrays.stream(waits).max().getAsInt() + 20));
    for (int i = 0; i < waits.length; i++) {
      Expect.equal(expected(calls, i, waits[i]), seen.get(i), "the runs of wrapper " + i);
    }
  }
}
