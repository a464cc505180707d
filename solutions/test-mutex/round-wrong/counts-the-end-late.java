// Breaks right: one test notes a task's end two microtasks after its promise has settled. Input: a right queue mutex that starts the next task directly in its handler on the last one's promise; the log has "start b" before "end a", and the test fails.
package course.testmutex;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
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
    // A task succeeds (o) or rejects (x) later, does so at once (O, X), or throws (t).
    String kinds = "oxOXt";
    for (char first : kinds.toCharArray()) {
      for (char second : kinds.toCharArray()) {
        for (int gap : new int[] {0, 4, 10, 13, 50}) {
          tests.add("" + first + second + ", " + gap + " ms apart", () -> {
            Rig rig = new Rig(newMutex.get());
            for (char kind : new char[] {first, second, 'o', second, first, 'o'}) {
              rig.submit(kind, 10);
              if (gap > 0) {
                await(sleep(gap));
              }
            }
            rig.drain();
            rig.submit('o', 7);
            rig.submit('o', 3);
            rig.verify();
          });
        }
      }
    }
    tests.add("a long queue", () -> {
      Rig rig = new Rig(newMutex.get());
      for (int i = 0; i < 300; i++) {
        rig.submit(i % 7 == 3 ? 'x' : 'o', 5 - i % 5);
      }
      rig.verify();
    });
    tests.add("a slow task", () -> {
      Rig rig = new Rig(newMutex.get());
      rig.submit('o', 9000);
      rig.submit('o', 10);
      rig.verify();
    });
    for (char kind : kinds.toCharArray()) {
      for (int waiting : new int[] {0, 2}) {
        tests.add("a caller comes straight back after " + kind + ", " + waiting + " waiting", () -> {
          Rig rig = new Rig(newMutex.get());
          Promise<String> heard = rig.submit(kind, 10);
          for (int i = 0; i < waiting; i++) {
            rig.submit('o', 10);
          }
          await(heard);
          rig.submit('o', 10);
          rig.verify();
        });
      }
    }
    for (int hops = 0; hops < 8; hops++) {
      int count = hops;
      tests.add("a newcomer " + hops + " microtasks after an end", () -> {
        Rig rig = new Rig(newMutex.get());
        rig.submit('o', 10);
        rig.submit('o', 10);
        await(rig.firstEnd.promise());
        for (int i = 0; i < count; i++) {
          await(Promise.resolve());
        }
        rig.submit('o', 10);
        rig.verify();
      });
    }
    tests.add("two mutexes", () -> {
      Rig one = new Rig(newMutex.get());
      Rig two = new Rig(newMutex.get());
      one.submit('o', 30);
      two.submit('o', 10);
      one.verify();
      two.verify();
    });
    tests.add("one task, three times", () -> {
      Mutex mutex = newMutex.get();
      AtomicInteger calls = new AtomicInteger();
      Supplier<Promise<String>> task = () -> {
        String value = "call " + calls.incrementAndGet();
        return sleep(10).then(woken -> value);
      };
      long start = now();
      List<String> values =
          await(Promise.all(List.of(mutex.run(task), mutex.run(task), mutex.run(task))));
      Expect.equal(List.of("call 1", "call 2", "call 3"), values, "the values");
      Expect.equal(30, now() - start, "the time taken");
      Expect.equal(null, await(mutex.run(() -> Promise.resolve(null))), "a null value");
      Expect.equal("", await(mutex.run(() -> Promise.resolve(""))), "an empty value");
    });
    for (int waiting : new int[] {0, 2}) {
      tests.add("a task hands in another, " + waiting + " waiting", () -> {
        Rig rig = new Rig(newMutex.get());
        rig.submit('o', 10, () -> rig.submit('o', 5));
        for (int i = 0; i < waiting; i++) {
          rig.submit('o', 10, () -> rig.submit('o', 5));
        }
        rig.verify();
      });
    }
    tests.add("each task has ended before the next starts", () -> {
      Mutex mutex = newMutex.get();
      List<String> events = new ArrayList<>();
      List<Promise<String>> runs = new ArrayList<>();
      for (String name : List.of("a", "b")) {
        runs.add(mutex.run(() -> {
          events.add("start " + name);
          Promise<String> work = sleep(10).then(woken -> name);
          work.then(value -> "end " + value).thenAccept(events::add);
          return work;
        }));
      }
      await(Promise.all(runs));
      await(sleep(5));
      Expect.equal(List.of("start a", "end a", "start b", "end b"), events, "the events");
    });
  }

  /** Hands tasks to one mutex, and works out when each should start and end. */
  private static final class Rig {
    final Mutex mutex;
    final List<String> starts = new ArrayList<>();
    final List<String> wantedStarts = new ArrayList<>();
    final List<Promise<String>> outcomes = new ArrayList<>();
    final List<String> wantedOutcomes = new ArrayList<>();
    final Deferred<Void> firstEnd = Promise.withResolvers();
    long freeAt;
    int inFlight;
    boolean overlapped;

    Rig(Mutex mutex) {
      this.mutex = mutex;
    }

    Promise<String> submit(char kind, int ms) {
      return submit(kind, ms, () -> {});
    }

    Promise<String> submit(char kind, int ms, Runnable onStart) {
      int id = outcomes.size();
      boolean isSlow = kind == 'o' || kind == 'x';
      boolean succeeds = kind == 'o' || kind == 'O';
      long start = Math.max(now(), freeAt);
      freeAt = start + (isSlow ? ms : 0);
      wantedStarts.add(id + "@" + start);
      wantedOutcomes.add((succeeds ? "gives value " : "fails with error ") + id + "@" + freeAt);
      outcomes.add(null);
      Supplier<Promise<String>> task = () -> {
        starts.add(id + "@" + now());
        overlapped |= inFlight > 0;
        RuntimeException error = new RuntimeException("error " + id, new RuntimeException("cause"));
        if (kind == 't') {
          throw error;
        }
        inFlight++;
        onStart.run();
        Deferred<String> result = Promise.withResolvers();
        Runnable end = () -> {
          inFlight--;
          firstEnd.resolve(null);
          if (succeeds) {
            result.resolve("value " + id);
          } else {
            result.reject(error);
          }
        };
        if (isSlow) {
          setTimeout(end, ms);
        } else {
          end.run();
        }
        return result.promise();
      };
      Promise<String> outcome =
          mutex.run(task).then(
              value -> "gives " + value + "@" + now(),
              error -> "fails with " + error.getMessage() + "@" + now());
      outcomes.set(id, outcome);
      return outcome;
    }

    List<String> drain() {
      List<String> heard = new ArrayList<>();
      for (int i = 0; i < outcomes.size(); i++) {
        heard.add(await(outcomes.get(i)));
      }
      await(sleep(100));
      return heard;
    }

    void verify() {
      List<String> heard = drain();
      Expect.that(!overlapped, "only one task is in flight");
      Expect.equal(wantedStarts, starts, "the starts");
      Expect.equal(wantedOutcomes, heard, "the outcomes");
    }
  }
}
