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
    await(play(inOrder, delays, TestInOrder::label));
    await(play(inOrder, delays, index -> index % 3 == 2 ? "" : "same"));
    if (delays.size() == 2) {
      Promise<String> ready = Promise.resolve("ready");
      List<String> shown = new ArrayList<>();
      long began = now();
      await(inOrder.show(List.of(ready, ready), shown::add));
      Expect.equal(List.of("ready", "ready"), shown, "what is shown of one promise given twice");
      Expect.equal(began, now(), "the time at the end");
    }
  }

  /** Unique, and in no sorted order. */
  private static String label(int index) {
    return " Line " + index * 7 % 11 + "/" + index;
  }

  private static Promise<Void> play(
      InOrder inOrder, List<Integer> delays, Function<Integer, String> values) {
    long began = now();
    List<Promise<String>> inputs = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    int latest = 0;
    for (int delay : delays) {
      String value = values.apply(inputs.size());
      inputs.add(sleep(delay).then(woken -> value));
      latest = Math.max(latest, delay);
      expected.add(value + "@" + latest);
    }
    expected.add("fulfils@" + latest);
    List<String> seen = new ArrayList<>();
    inOrder
        .show(inputs, value -> seen.add(value + "@" + (now() - began)))
        .thenAccept(done -> seen.add("fulfils@" + (now() - began)), error -> seen.add("rejects"));
    return sleep(latest + 50).thenRun(() -> Expect.equal(expected, seen, "what happened"));
  }
}
