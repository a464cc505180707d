// Breaks right: the first line must be shown within twenty microtasks. Input: delays [30, 10] and a right implementation that shows each value from a nextTick; check throws.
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
    play(inOrder, delays, i -> "line " + (i * 7 + 3) % 10 + "." + i);
    play(inOrder, delays, i -> i % 3 == 2 ? "" : "same");
  }

  private static void play(InOrder inOrder, List<Integer> delays, IntFunction<String> text) {
    long start = now();
    List<Promise<String>> inputs = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    long last = 0;
    for (int delay : delays) {
      String value = text.apply(inputs.size());
      inputs.add(sleep(delay).then(woken -> value));
      last = Math.max(last, delay);
      expected.add(value + "@" + last);
    }
    List<String> shown = new ArrayList<>();
    Promise<Void> done = inOrder.show(inputs, value -> shown.add(value + "@" + (now() - start)));
    Promise<List<String>> atEnd = done.then(fulfilled -> new ArrayList<>(shown));
    if (!inputs.isEmpty()) {
      await(inputs.get(0));
      // Let the microtasks run.
      for (int i = 0; i < 20; i++) await(Promise.resolve());
      Expect.that(!shown.isEmpty(), "the first line is shown at once");
    }
    Expect.equal(expected, await(atEnd), "what is shown when the promise fulfils");
    Expect.equal(last, now() - start, "when the promise fulfils");
    await(sleep(1500));
    Expect.equal(expected, shown, "what is shown in the end");
  }
}
