// Breaks right: times are read from now() without taking off the start. Input: a right implementation, with delays [10] and then [30, 10] on one clock; the second test fails.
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
    List<Promise<String>> inputs = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    int latest = 0;
    for (int delay : delays) {
      String value = "line " + (inputs.size() * 7919 % 10007);
      inputs.add(sleep(delay).then(woken -> value));
      latest = Math.max(latest, delay);
      expected.add(value + "@" + latest);
    }
    List<String> shown = new ArrayList<>();
    Promise<Void> done = inOrder.show(inputs, value -> shown.add(value + "@" + now()));
    await(done);
    Expect.equal(expected, shown, "what is shown when the promise fulfils");
    Expect.equal(latest, now(), "when the promise fulfils");
    await(sleep(5));
    Expect.equal(expected, shown, "what is shown in the end");
  }
}
