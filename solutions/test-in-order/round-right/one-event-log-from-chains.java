package course.testinorder;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sixphase.contracts.testinorder.InOrder;
import sixphase.contracts.testinorder.TestInOrderContract;
import sixphase.js.Promise;

public class TestInOrder implements TestInOrderContract {
  @Override
  public void check(InOrder inOrder, List<Integer> delays) {
    await(Promise.all(List.of(round(inOrder, delays, i -> "v" + (999 - i)), round(inOrder, delays, i -> ""))));
  }

  private record Seen(String what, long at) {}

  private static Promise<Void> round(InOrder inOrder, List<Integer> delays, IntFunction<String> text) {
    long start = now();
    List<Promise<String>> inputs = IntStream.range(0, delays.size())
        .mapToObj(i -> new Promise<String>((resolve, reject) ->
            setTimeout(() -> resolve.accept(text.apply(i)), delays.get(i))))
        .toList();
    int[] due = delays.stream().mapToInt(Integer::intValue).toArray();
    for (int i = 1; i < due.length; i++) due[i] = Math.max(due[i - 1], due[i]);
    int end = due.length == 0 ? 0 : due[due.length - 1];
    List<Seen> expected = new ArrayList<>();
    for (int i = 0; i < due.length; i++) expected.add(new Seen(text.apply(i), due[i]));
    expected.add(new Seen("<end>", end));
    List<Seen> seen = new ArrayList<>();
    inOrder.show(new ArrayList<>(inputs), value -> seen.add(new Seen(value, now() - start)))
        .thenAccept(
            done -> seen.add(new Seen("<end>", now() - start)),
            error -> seen.add(new Seen("<error>", now() - start)));
    return sleep(end + 50).thenRun(() -> {
      if (!expected.equals(seen)) throw new IllegalStateException(expected + " but " + seen);
    });
  }
}
