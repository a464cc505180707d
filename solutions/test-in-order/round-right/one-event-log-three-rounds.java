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
  private enum Text implements IntFunction<String> {
    COUNTING_DOWN {
      @Override
      public String apply(int index) {
        return "line " + (5000 - index);
      }
    },
    ALL_EQUAL {
      @Override
      public String apply(int index) {
        return "same";
      }
    },
    SOME_BLANK {
      @Override
      public String apply(int index) {
        return index % 3 == 0 ? "" : index % 3 == 1 ? null : " x" + index;
      }
    }
  }

  private record Entry(long at, boolean end, String value) {}

  @Override
  public void check(InOrder inOrder, List<Integer> delays) {
    for (Text text : Text.values()) {
      long start = now();
      List<Promise<String>> inputs = new ArrayList<>();
      List<Entry> expected = new ArrayList<>();
      long latest = 0;
      for (int delay : delays) {
        String value = text.apply(inputs.size());
        inputs.add(sleep(delay).then(woken -> value));
        latest = Math.max(latest, delay);
        expected.add(new Entry(latest, false, value));
      }
      expected.add(new Entry(latest, true, "fulfils"));
      List<Entry> actual = new ArrayList<>();
      inOrder
          .show(inputs, value -> actual.add(new Entry(now() - start, false, value)))
          .thenAccept(
              done -> actual.add(new Entry(now() - start, true, "fulfils")),
              error -> actual.add(new Entry(now() - start, true, "rejects")));
      await(sleep(latest + 50));
      Expect.equal(expected, actual, "the events with " + text);
    }
  }
}
