package course.testdebounce;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;
import sixphase.js.Promise;

public class TestDebounce implements TestDebounceContract {
  private record Call(int at, int wrapper, String value) {}

  @Override
  public void addTests(Debounce debounce, Tests tests) {
    List<List<Call>> stories = List.of(
        at(), at(0), at(250), at(0, 0, 0), at(0, 60), at(0, 60, 120), at(0, 1, 2), at(0, 99, 198),
        at(0, 101, 202), at(0, 30, 400, 460, 520, 900, 5000, 5010),
        at(IntStream.range(0, 40).map(i -> i * 70).toArray()),
        List.of(new Call(0, 0, "cat"), new Call(40, 0, "cat"), new Call(300, 0, "cat")),
        List.of(new Call(0, 0, "cat"), new Call(40, 0, "ca"), new Call(80, 0, "")));
    for (List<Call> calls : stories) {
      tests.add("story " + stories.indexOf(calls), () -> play(debounce, new int[] {100}, calls));
    }
    for (int wait : new int[] {3, 37, 2500}) {
      tests.add("a wait of " + wait, () -> play(debounce, new int[] {wait}, at(0, wait - 1, 4 * wait)));
    }
    List<Call> mixed = List.of(
        new Call(0, 0, "a"), new Call(10, 1, "x"), new Call(25, 0, "b"), new Call(600, 1, "y"),
        new Call(600, 0, "c"), new Call(1200, 1, "z"));
    for (int[] waits : new int[][] {{100, 100}, {100, 40}, {40, 100}}) {
      tests.add("two wrappers " + Arrays.toString(waits), () -> play(debounce, waits, mixed));
    }
    tests.add("one wrapper as the action of another", () -> {
      long began = now();
      List<String> seen = new ArrayList<>();
      Consumer<String> inner = debounce.wrap(70, value -> seen.add(value + (now() - began)));
      Consumer<String> outer = debounce.wrap(20, inner);
      outer.accept("a");
      setTimeout(() -> outer.accept("b"), 45);
      await(sleep(500).thenRun(() -> Expect.equal(List.of("b135"), seen, "what ran")));
    });
    tests.add("two wrappers with one action", () -> {
      List<String> seen = new ArrayList<>();
      Consumer<String> action = seen::add;
      debounce.wrap(50, action).accept("a");
      setTimeout(() -> debounce.wrap(50, action).accept("b"), 10);
      await(sleep(500).thenRun(() -> Expect.equal(List.of("a", "b"), seen, "what ran")));
    });
  }

  private static void play(Debounce debounce, int[] waits, List<Call> calls) {
    long began = now();
    List<List<String>> seen = new ArrayList<>();
    List<Consumer<String>> wrappers = new ArrayList<>();
    for (int wait : waits) {
      List<String> own = new ArrayList<>();
      seen.add(own);
      wrappers.add(debounce.wrap(wait, value -> own.add(value + "@" + (now() - began))));
    }
    Promise<Void> story = Promise.resolve();
    for (Call call : calls) {
      story = story
          .thenCompose(done -> began + call.at() > now() ? sleep(began + call.at() - now()) : Promise.resolve())
          .thenRun(() -> wrappers.get(call.wrapper()).accept(call.value()));
    }
    await(story.thenCompose(done -> sleep(5L * Arrays.stream(waits).max().orElse(0) + 1000)));
    for (int w = 0; w < waits.length; w++) {
      int wrapper = w;
      List<Call> own = calls.stream().filter(call -> call.wrapper() == wrapper).toList();
      List<String> expected = new ArrayList<>();
      for (int i = 0; i < own.size(); i++) {
        int due = own.get(i).at() + waits[w];
        if (i + 1 == own.size() || own.get(i + 1).at() > due) {
          expected.add(own.get(i).value() + "@" + due);
        }
      }
      Expect.equal(expected, seen.get(w), "the runs of wrapper " + w);
    }
  }

  private static List<Call> at(int... times) {
    return IntStream.range(0, times.length).mapToObj(i -> new Call(times[i], 0, "v" + (i * 7 + 3) % 11)).toList();
  }
}
