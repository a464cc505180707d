package course.testinorder;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.testinorder.InOrder;
import sixphase.contracts.testinorder.TestInOrderContract;
import sixphase.js.Promise;

public class TestInOrder implements TestInOrderContract {
  @Override
  public void check(InOrder inOrder, List<Integer> delays) {
    await(play(inOrder, delays, index -> "line " + (index * 7 + 3) % 10 + "." + index));
    await(play(inOrder, delays, index -> index % 3 == 2 ? "" : "same"));
  }

  private static Promise<Void> play(InOrder inOrder, List<Integer> delays, Function<Integer, String> text) {
    long began = now();
    List<Promise<String>> inputs = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    int due = 0;
    for (int delay : delays) {
      String value = text.apply(inputs.size());
      inputs.add(sleep(delay).then(woken -> value));
      due = Math.max(due, delay);
      expected.add(value + "@" + due);
    }
    expected.add("done@" + due);
    List<String> seen = new ArrayList<>();
    inOrder.show(inputs, value -> seen.add(value + "@" + (now() - began)))
        .thenRun(() -> seen.add("done@" + (now() - began)));
    return sleep(due + 1500).thenRun(() -> Expect.equal(expected, seen, "what happened"));
  }
}
