package course.testdebounce;

import static sixphase.js.Globals.*;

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
    for (int wait : new int[] {1, 7, 100, 1500}) {
      tests.add("one call, wait " + wait, () -> {
        Box box = new Box(debounce, wait);
        await(sleep(3));
        box.type("a");
        box.expect("a");
        await(sleep(4 * wait + 200));
        box.verify();
      });
    }
    tests.add("nothing without a call", () -> {
      Box box = new Box(debounce, 100);
      await(sleep(500));
      box.verify();
    });
    for (int gap : new int[] {0, 1, 30, 60, 99}) {
      for (int calls : new int[] {2, 3, 4, 70}) {
        tests.add(calls + " calls, " + gap + " ms apart", () -> {
          Box box = new Box(debounce, 100);
          for (int i = 0; i < calls; i++) {
            if (i > 0 && gap > 0) {
              await(sleep(gap));
            }
            box.type("v" + i);
          }
          box.expect("v" + (calls - 1));
          await(sleep(500));
          box.verify();
        });
      }
    }
    for (int pause : new int[] {101, 150, 450}) {
      tests.add("bursts of all sorts, " + pause + " ms apart", () -> {
        Box box = new Box(debounce, 100);
        String[][] bursts = {
          {"cat", "ca", "c"}, {"c"}, {"c", "c", "c"}, {"a", "b", "a"}, {"x", ""}, {"x", null},
          {"z"}, {" Two Words "}, {"c", "ca"}, {"ca"}
        };
        for (String[] burst : bursts) {
          for (int i = 0; i < burst.length; i++) {
            if (i > 0) {
              await(sleep(60));
            }
            box.type(burst[i]);
          }
          box.expect(burst[burst.length - 1]);
          await(sleep(pause));
        }
        await(sleep(400));
        box.verify();
      });
    }
    tests.add("a call from the action", () -> {
      List<String> seen = new ArrayList<>();
      List<Consumer<String>> self = new ArrayList<>();
      long start = now();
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
    for (int otherWait : new int[] {40, 100, 250}) {
      for (int lag : new int[] {0, 30}) {
        tests.add("two wrappers, " + otherWait + " and " + lag, () -> {
          Box one = new Box(debounce, 100);
          Box two = new Box(debounce, otherWait);
          one.type("a");
          one.expect("a");
          if (lag > 0) {
            await(sleep(lag));
          }
          two.type("b");
          two.expect("b");
          await(sleep(800));
          one.verify();
          two.verify();
        });
      }
    }
    tests.add("two wrappers of one action", () -> {
      List<String> seen = new ArrayList<>();
      long start = now();
      Consumer<String> action = value -> seen.add(value + "@" + (now() - start));
      Consumer<String> one = debounce.wrap(100, action);
      Consumer<String> two = debounce.wrap(100, action);
      one.accept("a");
      await(sleep(30));
      two.accept("a");
      await(sleep(500));
      Expect.equal(List.of("a@100", "a@130"), seen, "what ran");
    });
    tests.add("a wrapper made during a burst", () -> {
      Box one = new Box(debounce, 100);
      one.type("a");
      one.expect("a");
      await(sleep(30));
      Box two = new Box(debounce, 100);
      await(sleep(500));
      one.verify();
      two.verify();
    });
  }

  /** One wrapper, with what it did and what it should have done. */
  private static final class Box {
    final List<String> seen = new ArrayList<>();
    final List<String> wanted = new ArrayList<>();
    final Consumer<String> wrapper;
    final int wait;

    Box(Debounce debounce, int wait) {
      this.wait = wait;
      wrapper = debounce.wrap(wait, value -> seen.add(value + "@" + now()));
    }

    void type(String value) {
      wrapper.accept(value);
    }

    void expect(String value) {
      wanted.add(value + "@" + (now() + wait));
    }

    void verify() {
      Expect.equal(wanted, seen, "what ran");
    }
  }
}
