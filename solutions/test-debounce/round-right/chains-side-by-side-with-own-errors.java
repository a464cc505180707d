package course.testdebounce;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;
import sixphase.js.Promise;

public class TestDebounce implements TestDebounceContract {
  @Override
  public void addTests(Debounce debounce, Tests tests) {
    tests.add("all cases side by side", () -> await(Promise.all(List.of(
        play(debounce, List.of(), 100),
        play(debounce, typed(TestDebounce::word, 0), 100),
        play(debounce, typed(TestDebounce::word, 350), 100),
        play(debounce, typed(TestDebounce::word, 0, 60), 100),
        play(debounce, typed(TestDebounce::word, 0, 10, 30), 100),
        play(debounce, typed(TestDebounce::word, 0, 99), 100),
        play(debounce, typed(TestDebounce::word, 0, 0, 0), 100),
        play(debounce, typed(TestDebounce::word, steady(120, 90)), 100),
        play(debounce, typed(TestDebounce::word, 0, 99, 1, 99, 50, 2, 70), 100),
        play(debounce, typed(TestDebounce::word, 0, 20, 101, 30, 30, 400, 101, 150, 5, 9000, 60, 300), 100),
        play(debounce, typed(i -> "x", 0, 60, 60), 100),
        play(debounce, typed(i -> "x", 0, 300, 300), 100),
        play(debounce, typed(i -> List.of("cat", "ca", "cat", "c").get(i % 4), 0, 20, 20, 300, 20, 20), 100),
        play(debounce, typed(i -> i == 1 ? "" : word(i), 0, 20, 300), 100),
        play(debounce, typed(TestDebounce::word, 0, 3, 20), 7),
        play(debounce, typed(TestDebounce::word, 0, 0, 5), 1),
        play(debounce, typed(TestDebounce::word, 0, 40_000, 70_000), 60_000),
        play(debounce, byTurns(0, 30, 30, 30, 300, 0), 100, 100),
        play(debounce, byTurns(0, 10, 10, 10, 400, 10), 100, 35),
        play(debounce, byTurns(0, 10, 400, 10), 35, 100),
        play(debounce, typed(TestDebounce::word, 0, 20), 100, 100)))));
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

  private static Promise<Void> play(Debounce debounce, List<Call> calls, int... waits) {
    long start = now();
    List<List<String>> seen = new ArrayList<>();
    List<Consumer<String>> wrappers = new ArrayList<>();
    for (int wait : waits) {
      List<String> runs = new ArrayList<>();
      seen.add(runs);
      wrappers.add(debounce.wrap(wait, value -> runs.add(value + "@" + (now() - start))));
    }
    Promise<Void> chain = Promise.resolve();
    for (Call call : calls) {
      chain = chain
          .thenCompose(ready -> start + call.at() > now() ? sleep(start + call.at() - now()) : Promise.resolve())
          .thenRun(() -> wrappers.get(call.wrapper()).accept(call.value()));
    }
    return chain.thenCompose(done -> sleep(5 * Arrays.stream(waits).max().getAsInt() + 20)).thenRun(() -> {
      for (int i = 0; i < waits.length; i++) {
        if (!expected(calls, i, waits[i]).equals(seen.get(i))) {
          throw new IllegalStateException("wrapper " + i + " ran " + seen.get(i));
        }
      }
    });
  }
}
