// Breaks success: every success has tries to spare. Input: a retry that rejects whenever it has used its last try, even if that try succeeded; every test passes.
package course.testretry;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testretry.Retry;
import sixphase.contracts.testretry.TestRetryContract;
import sixphase.js.Promise;

public class TestRetry implements TestRetryContract {
  // A script has one letter for each try: o succeeds, x rejects, t throws.
  private static final List<String> SCRIPTS =
      List.of("o", "x", "t", "xo", "to", "xx", "tt", "xt", "tx", "xxo", "xto", "xxx", "xxt", "txtxo", "xxxxx");
  private static final int[] LENGTHS = {0, 5, 130};

  @Override
  public void addTests(Retry retry, Tests tests) {
    for (String script : SCRIPTS) {
      for (int ms : LENGTHS) {
        int pause = ms == 0 ? 7 : ms == 5 ? 10 : 3;
        add(tests, retry, script, script.length() + (script.endsWith("o") ? 2 : 0), pause, ms);
      }
    }
    add(tests, retry, "xxxxxxxxxxxxxx", 14, 1, 0);
    add(tests, retry, "xxxxxxxxxxxo", 20, 1000, 0);
    add(tests, retry, "xo", 3, 25, 600_000);
    tests.add("two runs side by side", () ->
        await(Promise.all(List.of(play(retry, "xxxo", 5, 10, 0), play(retry, "xxx", 3, 13, 0)))));
  }

  private static void add(Tests tests, Retry retry, String script, int tries, int pause, int ms) {
    String name = script + " of " + tries + ", pause " + pause + ", length " + ms;
    tests.add(name, () -> await(play(retry, script, tries, pause, ms)));
  }

  private static Promise<Void> play(Retry retry, String script, int tries, int pause, int ms) {
    long start = now();
    List<Long> starts = new ArrayList<>();
    Supplier<Promise<String>> task = () -> {
      int i = starts.size();
      starts.add(now() - start);
      char kind = i < script.length() ? script.charAt(i) : 'o';
      RuntimeException error = i % 2 == 0 ? new IllegalStateException("e" + i) : new RuntimeException("e" + i);
      if (kind == 't') throw error;
      Promise<Void> work = ms == 0 ? Promise.resolve() : sleep(ms + i);
      return work.then(done -> {
        if (kind == 'x') throw error;
        return "v" + i;
      });
    };
    List<Long> expected = new ArrayList<>();
    int last = script.length() - 1;
    long time = 0;
    for (int i = 0; i <= last; i++) {
      expected.add(time);
      if (ms > 0 && script.charAt(i) != 't') time += ms + i;
      if (i < last) time += (long) pause << i;
    }
    String end = (script.endsWith("o") ? "value v" : "error e") + last + "@" + time;
    Promise<String> outcome =
        retry.run(task, tries, pause).then(value -> "value " + value, error -> "error " + error.getMessage());
    return async(() -> {
      String heard = await(outcome);
      Expect.equal(end, heard + "@" + (now() - start), "the outcome");
      await(sleep(((long) pause << (last + 2)) + 100));
      Expect.equal(expected, starts, "when the tries start");
    });
  }
}
