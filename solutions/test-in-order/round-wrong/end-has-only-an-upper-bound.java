// Breaks not-early: the end has an upper bound only, and the screen is read later. Input: delays [30, 10] and an implementation that shows all on time but fulfils when the last input of the list comes, at 10 ms; the test passes.
package course.testinorder;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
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
    long[] endedAt = {-1};
    Promise<Void> noted = done.thenRun(() -> endedAt[0] = now() - start);
    await(Promise.all(List.of(noted, sleep(latest + 5))));
    Expect.that(endedAt[0] <= latest, "the promise fulfils in time");
    Expect.equal(expected, shown, "what is shown in the end");
  }
}
