// Breaks soon: the time at which each value is shown is not checked. Input: delays 30, 10, 40, 20 and an implementation that shows everything at 40 ms; the check passes.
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
    long start = now();
    List<Promise<String>> inputs = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    int latest = 0;
    for (int delay : delays) {
      String value = "line " + inputs.size();
      inputs.add(sleep(delay).then(woken -> value));
      latest = Math.max(latest, delay);
      expected.add(value);
    }
    List<String> shown = new ArrayList<>();
    await(inOrder.show(inputs, shown::add));
    Expect.equal(expected, shown, "what is shown");
    Expect.equal((long) latest, now() - start, "the time of the end");
  }
}
