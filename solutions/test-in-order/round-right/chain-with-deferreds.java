package course.testinorder;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.testinorder.InOrder;
import sixphase.contracts.testinorder.TestInOrderContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TestInOrder implements TestInOrderContract {
  @Override
  public void check(InOrder inOrder, List<Integer> delays) {
    List<IntFunction<String>> namings =
        List.of(i -> "v" + (i * 7 + 5) % 11 + "." + i, i -> i % 2 == 0 ? "" : null, i -> "again");
    Promise<Void> chain = Promise.resolve();
    for (IntFunction<String> naming : namings) {
      chain = chain.thenCompose(done -> watch(inOrder, delays, naming));
    }
    await(chain);
  }

  private static Promise<Void> watch(
      InOrder inOrder, List<Integer> delays, IntFunction<String> naming) {
    long begin = now();
    List<String> values = new ArrayList<>();
    List<Long> due = new ArrayList<>();
    List<Promise<String>> inputs = new ArrayList<>();
    long latest = begin;
    for (int delay : delays) {
      String value = naming.apply(values.size());
      Deferred<String> input = Promise.withResolvers();
      setTimeout(() -> input.resolve(value), delay);
      inputs.add(input.promise());
      values.add(value);
      latest = Math.max(latest, begin + delay);
      due.add(latest);
    }
    long end = latest;
    List<String> shown = new ArrayList<>();
    List<Long> times = new ArrayList<>();
    Consumer<String> screen = value -> {
      shown.add(value);
      times.add(now());
    };
    return inOrder
        .show(inputs, screen)
        .thenCompose(done -> {
          Expect.equal(values.size(), shown.size(), "the number shown by the end");
          Expect.equal(end, now(), "the time of the end");
          return sleep(5);
        })
        .thenRun(() -> {
          Expect.that(values.equals(shown), shown + " is " + values);
          Expect.equal(due, times, "the times");
        });
  }
}
