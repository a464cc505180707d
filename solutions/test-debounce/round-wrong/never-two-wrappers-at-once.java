// Breaks apart: no test has two wrappers waiting at the same time. Input: a debounce whose wrappers share one timer, so a call of one cancels the other; every test passes.
package course.testdebounce;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;

public class TestDebounce implements TestDebounceContract {
  @Override
  public void addTests(Debounce debounce, Tests tests) {
    tests.add("no call", () -> one(debounce, 100, "", ""));
    tests.add("one call", () -> one(debounce, 100, "a@0", "a@100"));
    tests.add("a late first call", () -> one(debounce, 100, "a@730", "a@830"));
    tests.add("the worked timeline", () -> one(debounce, 100, "c@0 ca@60 cat@300", "ca@160 cat@400"));
    tests.add("calls in one callback", () -> one(debounce, 100, "b@0 ccc@0 a@0", "a@100"));
    tests.add("the last value is empty", () -> one(debounce, 100, "cat@0 ca@10 c@20 @30", "@130"));
    tests.add("a close call", () -> one(debounce, 100, "a@0 b@99 c@198 d@199", "d@299"));
    tests.add("a long burst", () -> one(debounce, 50, "a@0 b@40 c@80 d@120 e@160 f@200 g@240 h@280 i@320 j@360 k@400 l@440 m@480 n@520", "n@570"));
    tests.add("an equal value restarts the wait", () -> one(debounce, 100, "a@0 a@60 a@120", "a@220"));
    tests.add("many bursts", () -> one(debounce, 100, "a@0 b@101 c@150 d@400 e@460 f@520 g@900 h@2500", "a@100 c@250 f@620 g@1000 h@2600"));
    tests.add("a short wait", () -> one(debounce, 4, "a@0 b@2 c@10", "b@6 c@14"));
    tests.add("a long wait", () -> one(debounce, 5000, "a@0 b@4000", "b@9000"));
    tests.add("the same value in each burst", () -> one(debounce, 100, "a@0 a@300 b@600 a@650", "a@100 a@400 a@750"));
    tests.add(
        "a call from inside the action",
        () -> {
          List<String> seen = new ArrayList<>();
          List<Consumer<String>> self = new ArrayList<>();
          Consumer<String> again =
              value -> {
                if (seen.size() == 1) {
                  self.get(0).accept("b");
                }
              };
          self.add(debounce.wrap(100, noting(seen).andThen(again)));
          self.get(0).accept("a");
          await(sleep(1000));
          check("a@100 b@200", seen);
        });
    tests.add(
        "null is a value",
        () -> {
          List<String> seen = new ArrayList<>();
          Arrays.asList("a", null).forEach(debounce.wrap(100, noting(seen)));
          await(sleep(1000));
          check("null@100", seen);
        });
  }

  private static void one(Debounce debounce, int wait, String calls, String expected) {
    List<String> seen = new ArrayList<>();
    type(debounce.wrap(wait, noting(seen)), calls);
    await(sleep(40 * wait + 1000));
    check(expected, seen);
  }

  private static Consumer<String> noting(List<String> seen) {
    long start = now();
    return value -> seen.add(value + "@" + (now() - start));
  }

  // Each word is a value and a time, as in cat@300. Calls at one time share a callback.
  private static void type(Consumer<String> wrapper, String calls) {
    Map<Integer, List<String>> byTime = new LinkedHashMap<>();
    for (String word : words(calls)) {
      byTime.computeIfAbsent(time(word), at -> new ArrayList<>()).add(value(word));
    }
    byTime.forEach(
        (at, values) -> {
          if (at == 0) {
            values.forEach(wrapper);
          } else {
            setTimeout(() -> values.forEach(wrapper), at);
          }
        });
  }

  private static List<String> words(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" "));
  }

  private static String value(String word) {
    return word.substring(0, word.indexOf('@'));
  }

  private static int time(String word) {
    return Integer.parseInt(word.substring(word.indexOf('@') + 1));
  }

  private static void check(String expected, List<String> seen) {
    Expect.equal(words(expected), seen, "what ran");
  }
}
