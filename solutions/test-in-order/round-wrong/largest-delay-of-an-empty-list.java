// Breaks right: the end time is the largest delay, and an empty list has none. Input: any right implementation and no delays; check throws NoSuchElementException.
package course.testinorder;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.testinorder.InOrder;
import sixphase.contracts.testinorder.TestInOrderContract;
import sixphase.js.Promise;

public class TestInOrder implements TestInOrderContract {
  @Override
  public void check(InOrder inOrder, List<Integer> delays) {
    play(inOrder, delays, Integer.MAX_VALUE);
    // Again, with values that repeat.
    play(inOrder, delays, 2);
  }

  private static void play(InOrder inOrder, List<Integer> delays, int kinds) {
    long start = now();
    List<Promise<String>> inputs = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    int latest = 0;
    for (int delay : delays) {
      String value = "line " + (inputs.size() * 7919 % 10007) % kinds;
      inputs.add(sleep(delay).then(woken -> value));
      latest = Math.max(latest, delay);
      expected.add(value + "@" + latest);
    }
    List<String> shown = new ArrayList<>();
    Promise<Void> done = inOrder.show(inputs, value -> shown.add(value + "@" + (now() - start)));
    await(done);
    Expect.equal(expected, shown, "what is shown when the promise fulfils");
    long end = Collections.max(delays);
    Expect.equal(end, now() - start, "when the promise fulfils");
    await(sleep(5));
    Expect.equal(expected, shown, "what is shown in the end");
  }
}
