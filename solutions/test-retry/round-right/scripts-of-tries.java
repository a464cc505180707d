package course.testretry;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testretry.Retry;
import sixphase.contracts.testretry.TestRetryContract;
import sixphase.js.Promise;

public class TestRetry implements TestRetryContract {
  @Override
  public void addTests(Retry retry, Tests tests) {
    // Each word is a try: "o" succeeds, "x" rejects, "t" throws. A number is how long it takes.
    String[] scripts = {
      "o0", "o25", "x0", "x5", "t", "x0 o0", "x5 o5", "x30 x3 o7", "x5 x5", "x0 x0 x0", "x4 x50 x9",
      "t o0", "t t", "t t o5", "t t t t", "x1 x2 x3 x4 x5 o6", "x0 x0 x0 x0 x0 x0",
      "x2500 o2500",
      "x5 t o5", "t x5 o0", "x5 t", "t x5", "x0 t x8 t x2", "t x3 t x0 o4",
    };
    for (String script : scripts) {
      int count = script.split(" ").length;
      for (int pause : new int[] {1, 10, 37}) {
        tests.add(script + ", pause " + pause, () -> play(retry, script, count, pause, "ok"));
      }
      if (script.contains("o")) {
        tests.add(script + ", tries to spare", () -> play(retry, script, count + 3, 10, "ok"));
      }
    }
    tests.add("many tries", () -> play(retry, "x0 ".repeat(13).trim(), 13, 1, "ok"));
    tests.add("long pauses", () -> play(retry, "x5 x5 x5 o5", 4, 1100, "ok"));
    tests.add("an empty value", () -> play(retry, "x5 o5", 4, 10, ""));
    tests.add("a null value", () -> play(retry, "x5 o5", 4, 10, null));
    tests.add("two runs at the same time", () -> await(Promise.all(List.of(
        async(() -> play(retry, "x5 x5 x5 o5", 4, 10, "one")),
        async(() -> play(retry, "x8 x1 x2", 3, 7, "two"))))));
    tests.add("the same error each time", () -> {
      RuntimeException down = new IllegalStateException("down");
      AtomicInteger calls = new AtomicInteger();
      RuntimeException error = Expect.rejection(retry.run(() -> {
        calls.incrementAndGet();
        return Promise.reject(down);
      }, 4, 10));
      Expect.equal("down", error.getMessage(), "the error");
      Expect.equal(4, calls.get(), "the number of tries");
    });
  }

  private static void play(Retry retry, String script, int tries, int firstPause, String value) {
    String[] steps = script.split(" ");
    List<Long> expected = new ArrayList<>();
    long end = 0;
    for (int i = 0; i < steps.length; i++) {
      end += i == 0 ? 0 : (long) firstPause << (i - 1);
      expected.add(end);
      end += length(steps[i]);
    }
    long start = now();
    List<Long> starts = new ArrayList<>();
    Promise<String> result = retry.run(() -> {
      int index = starts.size();
      starts.add(now() - start);
      return index < steps.length ? attempt(steps[index], index, value) : Promise.resolve("extra");
    }, tries, firstPause);
    String outcome = await(result.then(v -> "value " + v, error -> "error " + error.getMessage()));
    int last = steps.length - 1;
    Expect.equal(steps[last].startsWith("o") ? "value " + value : "error try " + last, outcome, "the outcome");
    Expect.equal(end, now() - start, "the time of the outcome");
    await(sleep(Math.min(9500 - end, ((long) firstPause << steps.length) + 100)));
    Expect.equal(expected, starts, "the times of the tries");
  }

  private static int length(String step) {
    return step.equals("t") ? 0 : Integer.parseInt(step.substring(1));
  }

  private static Promise<String> attempt(String step, int index, String value) {
    RuntimeException error = index % 2 == 0
        ? new IllegalStateException("try " + index, new RuntimeException("a cause"))
        : new IllegalArgumentException("try " + index);
    if (step.equals("t")) {
      throw error;
    }
    Supplier<Promise<String>> ending =
        () -> step.startsWith("o") ? Promise.resolve(value) : Promise.reject(error);
    return length(step) == 0 ? ending.get() : sleep(length(step)).thenCompose(woken -> ending.get());
  }
}
