package course.testinorder;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.testinorder.InOrder;
import sixphase.contracts.testinorder.TestInOrderContract;
import sixphase.js.Promise;

public class TestInOrder implements TestInOrderContract {
  @Override
  public void check(InOrder inOrder, List<Integer> delays) {
    play(inOrder, delays, i -> (i * 7 + 3) % 10 + " Line " + i + " ");
    play(inOrder, delays, i -> "same");
    play(inOrder, delays, i -> i % 3 == 0 ? "" : i % 3 == 1 ? null : "line " + i);
  }

  private static void play(InOrder inOrder, List<Integer> delays, IntFunction<String> values) {
    long start = now();
    List<String> expected = new ArrayList<>();
    List<Promise<String>> inputs = new ArrayList<>();
    for (int delay : delays) {
      String value = values.apply(inputs.size());
      expected.add(value);
      inputs.add(sleep(delay).then(woken -> value));
    }
    List<String> shown = new ArrayList<>();
    List<Long> times = new ArrayList<>();
    await(inOrder.show(inputs, value -> {
      shown.add(value);
      times.add(now() - start);
    }));
    Expect.that(expected.equals(shown), "what is shown by the end is " + expected + ", not " + shown);
    long latest = 0;
    for (int i = 0; i < delays.size(); i++) {
      latest = Math.max(latest, delays.get(i));
      Expect.equal(latest, times.get(i), "the time of line " + i);
    }
    Expect.equal(latest, now() - start, "the time of the end");
    await(sleep(50));
    Expect.equal(expected.size(), shown.size(), "how many are shown");
  }
}
