package course.testdebounce;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;

public class TestDebounce implements TestDebounceContract {
  @Override
  public void addTests(Debounce debounce, Tests tests) {
    tests.add("never called", () -> new Box(debounce, 100).expect(500));
    tests.add("one call", () -> new Box(debounce, 100).at(5, "a").expect(900, "a@105"));
    tests.add("the shortest wait", () -> new Box(debounce, 1).at(5, "a").expect(50, "a@6"));
    tests.add("an odd wait", () -> new Box(debounce, 13).at(5, "a").at(17, "b").expect(200, "b@30"));
    tests.add("a long wait", () -> new Box(debounce, 2200).at(5, "a").at(2100, "b").expect(9000, "b@4300"));
    tests.add("calls in one millisecond", () ->
        new Box(debounce, 100).at(5, "b", "c", "a").expect(500, "a@105"));
    tests.add("just inside and outside the wait", () ->
        new Box(debounce, 100).at(1, "a").at(100, "b").at(201, "c").at(202, "d").expect(900, "b@200", "d@302"));
    tests.add("several bursts", () ->
        new Box(debounce, 100).at(1, "cat").at(30, "ca").at(90, "c").at(300, "x").at(600, "p").at(660, "q")
            .at(720, "r").at(3000, "z").expect(4000, "c@190", "x@400", "r@820", "z@3100"));
    tests.add("equal values", () ->
        new Box(debounce, 100).at(1, "a").at(60, "a").at(300, "a").expect(900, "a@160", "a@400"));
    tests.add("unusual values", () ->
        new Box(debounce, 100).at(1, "a").at(20, "").at(300, "b").at(320, (String) null).at(600, " X ")
            .expect(1000, "@120", "null@420", " X @700"));
    tests.add("a long burst", () -> {
      Box box = new Box(debounce, 100);
      for (int i = 1; i <= 200; i++) {
        box.at(40 * i, "v" + i);
      }
      box.expect(9000, "v200@8100");
    });
    tests.add("many bursts", () -> {
      Box box = new Box(debounce, 20);
      String[] expected = new String[30];
      for (int i = 0; i < 30; i++) {
        box.at(50 * i + 1, "early").at(50 * i + 10, "v" + i);
        expected[i] = "v" + i + "@" + (50 * i + 30);
      }
      box.expect(2000, expected);
    });
    tests.add("a call from the action", () -> {
      Box box = new Box(debounce, 100);
      box.echo = "b";
      box.at(1, "a").expect(600, "a@101", "b@201");
    });
    for (int wait : new int[] {40, 100, 250}) {
      tests.add("another wrapper that waits " + wait, () -> {
        Box one = new Box(debounce, 100).at(1, "a").at(50, "b").at(600, "c");
        Box two = new Box(debounce, wait).at(20, "x").at(600, "y");
        one.expect(1500, "b@150", "c@700");
        two.expect(1, "x@" + (20 + wait), "y@" + (600 + wait));
      });
    }
    tests.add("a wrapper made during a burst", () -> {
      Box one = new Box(debounce, 100).at(1, "a");
      setTimeout(() -> debounce.wrap(30, value -> one.seen.add("stray")), 50);
      one.expect(500, "a@101");
    });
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

  /** A wrapper, with a record of what its action was given and when. */
  private static final class Box {
    final long start = now();
    final List<String> seen = new ArrayList<>();
    final Consumer<String> wrapper;
    String echo;

    Box(Debounce debounce, int wait) {
      wrapper = debounce.wrap(wait, this::note);
    }

    private void note(String value) {
      seen.add(value + "@" + (now() - start));
      if (echo != null && seen.size() == 1) {
        wrapper.accept(echo);
      }
    }

    Box at(int ms, String... values) {
      setTimeout(() -> Arrays.asList(values).forEach(wrapper), ms);
      return this;
    }

    void expect(int afterMs, String... expected) {
      await(sleep(afterMs));
      Expect.equal(List.of(expected), seen, "what ran");
    }
  }
}
