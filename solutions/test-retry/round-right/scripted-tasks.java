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
import sixphase.js.TimeoutError;

public class TestRetry implements TestRetryContract {
  @Override
  public void addTests(Retry retry, Tests tests) {
    // One letter for each try: o succeeds, x rejects, t throws. The last one repeats.
    List<String> scripts = List.of("o", "xo", "xxo", "xxxxo", "x", "t", "to", "tto", "xt", "tx", "xtxo", "txto");
    for (String script : scripts) {
      for (int tries : new int[] {1, 2, 3, 4, 6}) {
        for (int takes : new int[] {0, 3, 45}) {
          tests.add(script + ", " + tries + " tries of " + takes + " ms",
              () -> check(retry, script, tries, 7, takes, "ok"));
        }
      }
    }
    tests.add("many tries", () -> check(retry, "x", 14, 1, 0, "ok"));
    tests.add("long pauses", () -> check(retry, "x", 3, 3000, 5, "ok"));
    tests.add("slow tries", () -> check(retry, "xo", 3, 10, 3000, "ok"));
    tests.add("no real limit", () -> check(retry, "xxo", Integer.MAX_VALUE, 10, 5, "ok"));
    tests.add("an empty value", () -> check(retry, "xo", 4, 10, 5, ""));
    tests.add("a null value", () -> check(retry, "xo", 4, 10, 5, null));
    tests.add("two runs at a time", () -> {
      Promise<Void> one = async(() -> check(retry, "x", 4, 10, 3, "a"));
      Promise<Void> two = async(() -> check(retry, "xxo", 5, 17, 4, "b"));
      await(Promise.all(List.of(one, two)));
    });
    tests.add("one task and one error, over and over", () -> {
      RuntimeException down = new IllegalStateException("down");
      List<Long> times = new ArrayList<>();
      Supplier<Promise<String>> task = () -> {
        times.add(now());
        return Promise.reject(down);
      };
      for (int round = 0; round < 2; round++) {
        times.clear();
        long start = now();
        Expect.equal("down", Expect.rejection(retry.run(task, 4, 10)).getMessage(), "the error");
        Expect.equal(List.of(start, start + 10, start + 30, start + 70), times, "the tries");
      }
    });
  }

  private static char step(String script, int index) {
    return script.charAt(Math.min(index, script.length() - 1));
  }

  private static RuntimeException error(int index) {
    String message = "error " + index;
    return switch (index % 4) {
      case 0 -> new IllegalStateException(message);
      case 1 -> new TimeoutError(message);
      case 2 -> new RuntimeException(message, new IllegalStateException("a cause"));
      default -> new IllegalArgumentException(message);
    };
  }

  private static void check(
      Retry retry, String script, int tries, int firstPause, int takes, String value) {
    long start = now();
    List<Long> starts = new ArrayList<>();
    Supplier<Promise<String>> task = () -> {
      int index = starts.size();
      starts.add(now() - start);
      char step = step(script, index);
      if (step == 't') {
        throw error(index);
      }
      if (takes == 0) {
        return step == 'o' ? Promise.resolve(value) : Promise.reject(error(index));
      }
      return sleep(takes + index).then(woken -> {
        if (step == 'x') {
          throw error(index);
        }
        return value;
      });
    };

    List<Long> wanted = new ArrayList<>();
    long time = 0;
    long pause = firstPause;
    String ending;
    for (int index = 0; ; index++) {
      wanted.add(time);
      char step = step(script, index);
      time += step == 't' || takes == 0 ? 0 : takes + index;
      if (step == 'o' || index == tries - 1) {
        ending = step == 'o' ? "value " + value : "error " + index;
        break;
      }
      time += pause;
      pause *= 2;
    }

    Promise<String> result = retry.run(task, tries, firstPause);
    Expect.equal(ending, await(result.then(v -> "value " + v, Throwable::getMessage)), "the outcome");
    Expect.equal(time, now() - start, "the time of the outcome");
    await(sleep(Math.min(2 * pause + 100, 700)));
    Expect.equal(wanted, starts, "the times of the tries");
  }
}
