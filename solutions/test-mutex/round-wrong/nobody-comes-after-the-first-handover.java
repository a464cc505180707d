// Breaks one-at-a-time: no task is handed in while a task that had to wait is in flight. Input: a mutex that forgets its tail when any task ends, so with a and b of 10 ms at 0 ms, c at 15 ms overlaps b; every test passes.
package course.testmutex;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testmutex.Mutex;
import sixphase.contracts.testmutex.TestMutexContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TestMutex implements TestMutexContract {
  @Override
  public void addTests(Supplier<Mutex> newMutex, Tests tests) {
    tests.add("one task", () -> play(newMutex, ok(0, 10)));
    tests.add("three tasks", () -> play(newMutex, ok(0, 30), ok(0, 10), ok(0, 20)));
    tests.add("a failure", () -> play(newMutex, fails(0, 10), ok(50, 10)));
    tests.add("failures in the queue", () -> play(newMutex, fails(0, 10), ok(0, 7), fails(0, 5), fails(0, 9), ok(0, 3), ok(0, 4)));
    tests.add("a throw when free", () -> play(newMutex, throwing(0), ok(0, 10), ok(0, 10)));
    tests.add("free after a throw", () -> play(newMutex, throwing(0), ok(30, 10), throwing(80), ok(120, 5)));
    tests.add("throws in the queue", () -> play(newMutex, ok(0, 10), throwing(0), ok(0, 10), throwing(0), throwing(0), ok(0, 5), ok(0, 5), throwing(0), ok(100, 5)));
    tests.add("tasks that take no time", () -> play(newMutex, ok(0, 0), fails(0, 0), ok(0, 10), ok(0, 0), fails(0, 0), ok(0, 5)));
    tests.add("free again", () -> play(newMutex, ok(0, 10), ok(0, 10), ok(21, 10), ok(21, 5), fails(103, 5), ok(200, 5), ok(200, 5), ok(90_000, 5)));
    tests.add("a long queue", () -> play(newMutex, IntStream.range(0, 130).mapToObj(i -> ok(0, 1 + i % 4)).toArray(Job[]::new)));
    tests.add("a long task", () -> play(newMutex, ok(0, 7_200_000), ok(0, 10), ok(0, 10)));
    tests.add("a task hands in another", () -> {
      Watch watch = new Watch(newMutex.get());
      watch.hand(ok(0, 10), () -> watch.hand(ok(0, 5)), () -> {});
      await(watch.rest());
      watch.verify();
    });
    tests.add("the same task three times", () -> {
      Mutex mutex = newMutex.get();
      AtomicInteger calls = new AtomicInteger();
      Supplier<Promise<String>> task = () -> sleep(10).then(woken -> "v" + calls.incrementAndGet());
      List<String> values = await(Promise.all(List.of(mutex.run(task), mutex.run(task), mutex.run(task))));
      Expect.equal(List.of("v1", "v2", "v3"), values, "the values");
    });
    tests.add("two mutexes", () -> {
      Watch first = new Watch(newMutex.get());
      Watch second = new Watch(newMutex.get());
      first.hand(ok(0, 30));
      second.hand(ok(0, 10));
      await(first.rest());
      first.verify();
      second.verify();
    });
  }

  private enum End { VALUE, REJECT, THROW }

  /** A task that is handed in at {@code at} and takes {@code ms}. */
  private record Job(int at, int ms, End end) {}

  private static Job ok(int at, int ms) {
    return new Job(at, ms, End.VALUE);
  }

  private static Job fails(int at, int ms) {
    return new Job(at, ms, End.REJECT);
  }

  private static Job throwing(int at) {
    return new Job(at, 0, End.THROW);
  }

  /** Hands tasks to one mutex, and notes what should happen and what does. */
  private static final class Watch {
    final Mutex mutex;
    final long start = now();
    final List<String> wanted = new ArrayList<>();
    final List<String> seen = new ArrayList<>();
    final Map<Integer, String> wantedEnds = new HashMap<>();
    final Map<Integer, String> ends = new HashMap<>();
    long freeAt;

    Watch(Mutex mutex) {
      this.mutex = mutex;
    }

    long time() {
      return now() - start;
    }

    Promise<Void> hand(Job job, Runnable inside, Runnable atEnd) {
      int id = wantedEnds.size();
      long begins = Math.max(freeAt, time());
      freeAt = begins + job.ms();
      wanted.add("start " + id + "@" + begins);
      wanted.add("end " + id);
      wantedEnds.put(id, (job.end() == End.VALUE ? "value v" : "error e") + id + "@" + freeAt);
      Supplier<Promise<String>> task = () -> {
        seen.add("start " + id + "@" + time());
        inside.run();
        if (job.end() == End.THROW) {
          seen.add("end " + id);
          throw new IllegalStateException("e" + id);
        }
        Deferred<String> result = Promise.withResolvers();
        Runnable finish = () -> {
          seen.add("end " + id);
          if (job.end() == End.VALUE) result.resolve("v" + id);
          else result.reject(new IllegalStateException("e" + id));
          atEnd.run();
        };
        if (job.ms() == 0) finish.run();
        else setTimeout(finish, job.ms());
        return result.promise();
      };
      return mutex.run(task).thenAccept(
          value -> ends.put(id, "value " + value + "@" + time()),
          error -> ends.put(id, "error " + error.getMessage() + "@" + time()));
    }

    Promise<Void> hand(Job job) {
      return hand(job, () -> {}, () -> {});
    }

    Promise<Void> rest() {
      return sleep(Math.max(0, freeAt - time()) + 200);
    }

    void verify() {
      Expect.equal(wanted, seen, "the starts and ends");
      Expect.that(wantedEnds.equals(ends), "callers hear " + wantedEnds + ", not " + ends);
    }
  }

  private static void play(Supplier<Mutex> newMutex, Job... jobs) {
    Watch watch = new Watch(newMutex.get());
    for (Job job : jobs) {
      if (job.at() > watch.time()) await(sleep(job.at() - watch.time()));
      watch.hand(job);
    }
    await(watch.rest());
    watch.verify();
  }
}
