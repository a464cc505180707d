// One test that writes down every run with its time.
package course.testdebounce;

import static sixphase.js.Globals.await;
import static sixphase.js.Globals.now;
import static sixphase.js.Globals.setTimeout;
import static sixphase.js.Globals.sleep;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;

public class TestDebounce implements TestDebounceContract {
  @Override
  public void addTests(Debounce debounce, Tests tests) {
    tests.add(
        "a whole session",
        () -> {
          long start = now();
          List<String> seen = new ArrayList<>();
          Consumer<String> note = text -> seen.add(text + "@" + (now() - start));
          Consumer<String> one = debounce.wrap(30, note);
          Consumer<String> two = debounce.wrap(40, text -> note.accept("two " + text));
          one.accept("a");
          setTimeout(() -> one.accept("ab"), 10);
          setTimeout(() -> one.accept("b"), 20);
          setTimeout(() -> two.accept("x"), 25);
          setTimeout(() -> one.accept("c"), 100);
          setTimeout(() -> one.accept("cd"), 110);
          while (seen.size() < 3) {
            await(sleep(1));
          }
          assert seen.equals(List.of("b@50", "two x@65", "cd@140")) : seen;
        });
  }
}
