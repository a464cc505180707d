package course.testinorder;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sixphase.contracts.testinorder.InOrder;
import sixphase.contracts.testinorder.TestInOrderContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class TestInOrder implements TestInOrderContract {
  @Override
  public void check(InOrder inOrder, List<Integer> delays) {
    round(inOrder, delays, i -> "line " + i);
    round(inOrder, delays, i -> i % 4 < 2 ? "twin" : "");
  }

  private static void round(InOrder inOrder, List<Integer> delays, IntFunction<String> text) {
    Screen screen = new Screen(delays, text);
    List<Promise<String>> inputs =
        IntStream.range(0, delays.size())
            .mapToObj(
                i ->
                    new Promise<String>(
                        (resolve, reject) ->
                            setTimeout(() -> resolve.accept(text.apply(i)), delays.get(i))))
            .toList();
    Promise<Boolean> ended =
        inOrder.show(new ArrayList<>(inputs), screen).then(done -> screen.count == delays.size());
    Deferred<Boolean> deadline = Promise.withResolvers();
    long due = screen.dueOf(delays.size());
    Timer timer = setTimeout(() -> deadline.resolve(false), due - now() + 5);
    try {
      require(await(Promise.race(List.of(ended, deadline.promise()))), "the end is out of turn");
    } finally {
      clearTimeout(timer);
    }
    require(now() == due, "the end is at the wrong time");
    require(screen.faults.isEmpty(), "wrongly shown: " + screen.faults);
  }

  private static void require(boolean holds, String complaint) {
    if (!holds) {
      throw new IllegalStateException(complaint);
    }
  }

  /** Notes each value that is not the next one, or is not on time. */
  private static final class Screen implements Consumer<String> {
    final List<String> faults = new ArrayList<>();
    final long start = now();
    final List<Integer> delays;
    final IntFunction<String> text;
    int count;

    Screen(List<Integer> delays, IntFunction<String> text) {
      this.delays = delays;
      this.text = text;
    }

    long dueOf(int first) {
      return start + delays.stream().limit(first).reduce(0, Math::max);
    }

    @Override
    public void accept(String value) {
      String next = text.apply(count++);
      if (!next.equals(value) || now() != dueOf(count)) {
        faults.add(value + " at " + (now() - start));
      }
    }
  }
}
