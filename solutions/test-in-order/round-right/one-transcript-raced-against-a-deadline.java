package course.testinorder;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.testinorder.InOrder;
import sixphase.contracts.testinorder.TestInOrderContract;
import sixphase.js.Promise;

public class TestInOrder implements TestInOrderContract {
  private record Line(String text, long at) {}

  @Override
  public void check(InOrder inOrder, List<Integer> delays) {
    long start = now();
    int[] due = delays.stream().mapToInt(Integer::intValue).toArray();
    for (int i = 1; i < due.length; i++) due[i] = Math.max(due[i], due[i - 1]);
    int end = due.length == 0 ? 0 : due[due.length - 1];
    List<Line> expected = new ArrayList<>();
    List<Promise<String>> inputs = new ArrayList<>();
    for (int i = 0; i < due.length; i++) {
      String text = Integer.toHexString((i + 1) * 0x9E3779B1);
      int delay = delays.get(i);
      expected.add(new Line(text, due[i]));
      inputs.add(new Promise<>((resolve, reject) -> setTimeout(() -> resolve.accept(text), delay)));
    }
    expected.add(new Line("the end", end));
    List<Line> seen = new ArrayList<>();
    Promise<Void> ended =
        inOrder.show(inputs, text -> seen.add(new Line(text, now() - start)))
            .thenRun(() -> seen.add(new Line("the end", now() - start)));
    Promise<Void> deadline = sleep(end + 50);
    finish(Promise.race(List.of(ended, deadline))
        .thenCompose(either -> deadline)
        .thenRun(() -> Expect.that(expected.equals(seen), seen + " is " + expected)));
  }

  // Expect.rejection does the waiting. A marker error stands for success.
  private static void finish(Promise<?> test) {
    RuntimeException passed = new RuntimeException("passed");
    RuntimeException end = Expect.rejection(test.thenRun(() -> { throw passed; }));
    if (end != passed) throw end;
  }
}
