package course.testinorder;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.testinorder.InOrder;
import sixphase.contracts.testinorder.TestInOrderContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TestInOrder implements TestInOrderContract {
  @Override
  public void check(InOrder inOrder, List<Integer> delays) {
    await(Promise.all(List.of(
        timeline(inOrder, delays, i -> "Line " + (delays.size() - i)),
        timeline(inOrder, delays, i -> i % 4 == 3 ? null : i % 4 == 2 ? "" : "again"))));
  }

  private static Promise<Void> timeline(InOrder inOrder, List<Integer> delays, IntFunction<String> values) {
    long start = now();
    List<String> expected = new ArrayList<>();
    List<Promise<String>> inputs = new ArrayList<>();
    int due = 0;
    for (int delay : delays) {
      String value = values.apply(inputs.size());
      Deferred<String> input = Promise.withResolvers();
      setTimeout(() -> input.resolve(value), delay);
      inputs.add(input.promise());
      due = Math.max(due, delay);
      expected.add("shows " + value + "@" + due);
    }
    expected.add("fulfils@" + due);
    List<String> seen = new ArrayList<>();
    inOrder.show(inputs, value -> seen.add("shows " + value + "@" + (now() - start)))
        .thenAccept(done -> seen.add("fulfils@" + (now() - start)), error -> seen.add("rejects"));
    return sleep(due + 100).thenRun(() -> Expect.equal(expected, seen, "the timeline"));
  }
}
