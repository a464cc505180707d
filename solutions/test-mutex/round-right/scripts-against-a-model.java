package course.testmutex;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testmutex.Mutex;
import sixphase.contracts.testmutex.TestMutexContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TestMutex implements TestMutexContract {
  @Override
  public void addTests(Supplier<Mutex> newMutex, Tests tests) {
    // "o" succeeds, "x" rejects, "t" throws, each with its length. "+" lets time pass.
    String[] scripts = {
      "o10", "o0", "x10", "x0", "t", "o10 x10 o10", "o30 o20 o10 o5 o1", "x10 x10 x5 o5", "t o10 o10",
      "o10 t o10 o10", "o10 t +30 o5", "t +5 o10 o5", "x10 t x5 t o5", "o0 o0 x0 o0 o5",
      "o10 o0 x0 o0 o10", "o10 +30 o10 o10 o10 +60 o5 o5", "x10 +30 o10 o10", "o10 x10 +50 o5 o5",
      "o10 o10 +15 o10 +10 o10 o10", "o20 +5 o20 +5 o20 +15 o5 +30 o5", "x10 o20 +15 o5",
      "o10 t o20 +15 o5", "o10 +10 o10 +10 o10", "o10 o10 +10 o10", "o10 +11 o10 +3000 o5",
      "o7000 o10 +6000 o10", "o2 x1 o3 ".repeat(50).trim(),
      "t t o5", "o10 t t o5", "x5 t t t x5 o5",
    };
    for (String script : scripts) {
      tests.add(script, () -> play(newMutex.get(), script));
    }
    tests.add("values are passed on", () -> {
      Mutex mutex = newMutex.get();
      for (String value : Arrays.asList("", " A ", null, "same", "same")) {
        Expect.equal(value, await(mutex.run(() -> sleep(5).then(woken -> value))), "the value");
      }
    });
    tests.add("one task handed in three times", () -> {
      Mutex mutex = newMutex.get();
      List<String> seen = new ArrayList<>();
      Supplier<Promise<String>> task = noted("a", seen, now());
      await(Promise.all(List.of(mutex.run(task), mutex.run(task), mutex.run(task))));
      Expect.equal(List.of("a@0", "a@10", "a@20"), seen, "the starts");
    });
    tests.add("a task hands in another", () -> {
      Mutex mutex = newMutex.get();
      long start = now();
      List<String> seen = new ArrayList<>();
      List<Promise<String>> inner = new ArrayList<>();
      await(mutex.run(() -> {
        inner.add(mutex.run(noted("b", seen, start)));
        return noted("a", seen, start).get();
      }));
      await(inner.get(0));
      Expect.equal(List.of("a@0", "b@10"), seen, "the starts");
    });
    tests.add("a caller that comes back waits its turn", () -> {
      Mutex mutex = newMutex.get();
      long start = now();
      List<String> seen = new ArrayList<>();
      Promise<String> a = mutex.run(noted("a", seen, start));
      Promise<String> b = mutex.run(noted("b", seen, start));
      await(Promise.all(List.of(a.thenCompose(value -> mutex.run(noted("c", seen, start))), b)));
      await(mutex.run(noted("d", seen, start)));
      Expect.equal(List.of("a@0", "b@10", "c@20", "d@30"), seen, "the starts");
    });
    for (int count = 0; count < 8; count++) {
      int hops = count;
      tests.add("a newcomer " + hops + " microtasks after an end", () -> {
        Mutex mutex = newMutex.get();
        long start = now();
        List<String> seen = new ArrayList<>();
        Deferred<String> first = Promise.withResolvers();
        Promise<String> a = mutex.run(first::promise);
        Promise<String> b = mutex.run(noted("b", seen, start));
        await(sleep(10));
        first.resolve("a");
        for (int i = 0; i < hops; i++) {
          await(Promise.resolve());
        }
        await(Promise.all(List.of(a, b, mutex.run(noted("c", seen, start)))));
        Expect.equal(List.of("b@10", "c@20"), seen, "the starts");
      });
    }
    tests.add("two mutexes do not wait for each other", () -> {
      long start = now();
      List<String> seen = new ArrayList<>();
      await(Promise.all(List.of(
          newMutex.get().run(noted("a", seen, start)), newMutex.get().run(noted("b", seen, start)))));
      Collections.sort(seen);
      Expect.equal(List.of("a@0", "b@0"), seen, "the starts");
    });
  }

  private static void play(Mutex mutex, String script) {
    long start = now();
    long free = 0;
    List<String> starts = new ArrayList<>();
    List<String> expectedStarts = new ArrayList<>();
    List<Promise<String>> ends = new ArrayList<>();
    List<String> expectedEnds = new ArrayList<>();
    for (String step : script.split(" ")) {
      char kind = step.charAt(0);
      int ms = kind == 't' ? 0 : Integer.parseInt(step.substring(1));
      if (kind == '+') {
        await(sleep(ms));
        continue;
      }
      String name = "task " + ends.size();
      long begins = Math.max(free, now() - start);
      free = begins + ms;
      expectedStarts.add(name + "@" + begins);
      expectedEnds.add((kind == 'o' ? "value " : "error ") + name + "@" + free);
      Promise<String> result = mutex.run(() -> {
        starts.add(name + "@" + (now() - start));
        RuntimeException error = new IllegalStateException(name, new RuntimeException("a cause"));
        if (kind == 't') {
          throw error;
        }
        Supplier<Promise<String>> ending = () -> kind == 'o' ? Promise.resolve(name) : Promise.reject(error);
        return ms == 0 ? ending.get() : sleep(ms).thenCompose(woken -> ending.get());
      });
      ends.add(result.then(value -> "value " + value, error -> "error " + error.getMessage())
          .then(text -> text + "@" + (now() - start)));
    }
    Expect.equal(expectedEnds, await(Promise.all(ends)), "the outcomes");
    await(sleep(200));
    Expect.equal(expectedStarts, starts, "the starts");
  }

  /** A task of 10 ms that notes when it starts. */
  private static Supplier<Promise<String>> noted(String name, List<String> seen, long start) {
    return () -> {
      seen.add(name + "@" + (now() - start));
      return sleep(10).then(woken -> name);
    };
  }
}
