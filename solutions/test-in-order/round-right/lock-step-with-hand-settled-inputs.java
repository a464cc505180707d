package course.testinorder;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import sixphase.contracts.testinorder.InOrder;
import sixphase.contracts.testinorder.TestInOrderContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TestInOrder implements TestInOrderContract {
  @Override
  public void check(InOrder inOrder, List<Integer> delays) {
    long began = now();
    List<Deferred<String>> sources = new ArrayList<>();
    TreeMap<Integer, List<Integer>> byTime = new TreeMap<>();
    for (int delay : delays) {
      // Inputs that tie are settled in one callback, the last one first.
      byTime.computeIfAbsent(delay, key -> new ArrayList<>()).add(0, sources.size());
      sources.add(Promise.withResolvers());
    }
    List<String> seen = new ArrayList<>();
    Promise<Void> done = inOrder
        .show(new ArrayList<>(sources.stream().map(Deferred::promise).toList()),
            value -> seen.add(value + "@" + (now() - began)))
        .thenRun(() -> seen.add("done@" + (now() - began)));
    int clock = 0;
    for (var entry : byTime.entrySet()) {
      await(sleep(entry.getKey() - clock));
      clock = entry.getKey();
      entry.getValue().forEach(index -> sources.get(index).resolve(text(index)));
    }
    await(Promise.race(List.of(done, sleep(3_600_000))));
    List<String> expected = new ArrayList<>();
    int due = 0;
    for (int i = 0; i < delays.size(); i++) {
      due = Math.max(due, delays.get(i));
      expected.add(text(i) + "@" + due);
    }
    expected.add("done@" + due);
    if (!expected.equals(seen)) {
      throw new AssertionError("expected " + expected + ", but saw " + seen);
    }
  }

  private static String text(int index) {
    return "line " + (index * 7 + 3) % 10 + "." + index;
  }
}
