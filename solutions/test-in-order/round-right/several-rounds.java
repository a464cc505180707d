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
    round(inOrder, delays, i -> "line " + i);
    round(inOrder, delays, i -> "line " + (9999 - i));
    round(inOrder, delays, i -> "same");
    round(inOrder, delays, i -> i % 3 == 0 ? "" : i % 3 == 1 ? null : " A ");
  }

  private static void round(InOrder inOrder, List<Integer> delays, IntFunction<String> values) {
    long start = now();
    List<Promise<String>> inputs = new ArrayList<>();
    List<String> wanted = new ArrayList<>();
    int latest = 0;
    for (int delay : delays) {
      String value = values.apply(inputs.size());
      inputs.add(sleep(delay).then(woken -> value));
      latest = Math.max(latest, delay);
      wanted.add(value + " at " + latest);
    }
    List<String> shown = new ArrayList<>();
    await(inOrder.show(inputs, value -> shown.add(value + " at " + (now() - start))));
    Expect.equal(wanted, shown, "what is shown when the promise fulfils");
    Expect.equal(latest, now() - start, "the time when the promise fulfils");
    await(sleep(20));
    Expect.equal(wanted, shown, "what is shown in the end");
  }
}
