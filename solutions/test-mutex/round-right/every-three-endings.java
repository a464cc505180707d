package course.testmutex;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    int[][] arrivals = {{1, 1, 1, 1}, {1, 4, 15, 22}, {1, 50, 50, 120}, {1, 1, 60, 60}, {1, 11, 11, 21}};
    for (int[] times : arrivals) {
      for (Ending a : Ending.values()) {
        for (Ending b : Ending.values()) {
          for (Ending c : Ending.values()) {
            List<Ending> endings = List.of(a, b, c, Ending.SUCCEEDS);
            tests.add(endings + " at " + Arrays.toString(times),
                () -> await(play(newMutex.get(), endings, times, 10)));
          }
        }
      }
    }
    tests.add("a long queue", () -> {
      int[] times = new int[120];
      Arrays.fill(times, 1);
      await(play(newMutex.get(), Collections.nCopies(120, Ending.SUCCEEDS), times, 3));
    });
    tests.add("long tasks", () -> await(
        play(newMutex.get(), List.of(Ending.SUCCEEDS, Ending.THROWS, Ending.FULFILLED), new int[] {1, 1, 7000}, 8000)));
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

  private enum Ending { SUCCEEDS, FAILS, THROWS, FULFILLED, REJECTED }

  private static Promise<Void> play(Mutex mutex, List<Ending> endings, int[] times, int length) {
    long start = now();
    long free = 0;
    List<String> starts = new ArrayList<>();
    List<String> expectedStarts = new ArrayList<>();
    List<String> expectedEnds = new ArrayList<>();
    List<Promise<String>> ends = new ArrayList<>();
    Map<Integer, Promise<Void>> moments = new HashMap<>();
    for (int i = 0; i < endings.size(); i++) {
      Ending ending = endings.get(i);
      String name = "task " + i;
      boolean succeeds = ending == Ending.SUCCEEDS || ending == Ending.FULFILLED;
      int ms = ending == Ending.SUCCEEDS || ending == Ending.FAILS ? length + (3 * i) % 5 : 0;
      free = Math.max(free, times[i]);
      expectedStarts.add(name + "@" + free);
      free += ms;
      expectedEnds.add((succeeds ? "value " : "error ") + name + "@" + free);
      Supplier<Promise<String>> task = () -> {
        starts.add(name + "@" + (now() - start));
        RuntimeException error = new RuntimeException(name);
        if (ending == Ending.THROWS) {
          throw error;
        }
        Deferred<String> result = Promise.withResolvers();
        Runnable end = succeeds ? () -> result.resolve(name) : () -> result.reject(error);
        if (ms == 0) {
          end.run();
        } else {
          setTimeout(end, ms);
        }
        return result.promise();
      };
      // A throw from run itself skips the inner handlers, and fails the test.
      ends.add(moments.computeIfAbsent(times[i], time -> sleep(time))
          .thenCompose(woken -> mutex.run(task).then(v -> "value " + v, error -> "error " + error.getMessage()))
          .then(text -> text + "@" + (now() - start)));
    }
    return Promise.all(ends)
        .thenAccept(outcomes -> Expect.equal(expectedEnds, outcomes, "the outcomes"))
        .thenCompose(checked -> sleep(100))
        .thenRun(() -> Expect.equal(expectedStarts, starts, "the starts"));
  }

  /** A task of 10 ms that notes when it starts. */
  private static Supplier<Promise<String>> noted(String name, List<String> seen, long start) {
    return () -> {
      seen.add(name + "@" + (now() - start));
      return sleep(10).then(woken -> name);
    };
  }
}
