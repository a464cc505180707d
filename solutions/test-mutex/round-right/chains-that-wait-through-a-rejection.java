package course.testmutex;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testmutex.Mutex;
import sixphase.contracts.testmutex.TestMutexContract;
import sixphase.js.Promise;

public class TestMutex implements TestMutexContract {
  private enum End { OK, REJECT, THROW }

  // The gap is the time since the arrival before. A follower is handed in when the caller hears.
  private record Job(int gap, int ms, End end, boolean follower) {}

  private static Job ok(int gap, int ms) {
    return new Job(gap, ms, End.OK, false);
  }

  private static Job rejects(int gap, int ms) {
    return new Job(gap, ms, End.REJECT, false);
  }

  private static Job throwing(int gap) {
    return new Job(gap, 0, End.THROW, false);
  }

  @Override
  public void addTests(Supplier<Mutex> newMutex, Tests tests) {
    add(tests, newMutex, "the timeline", ok(0, 10), rejects(0, 10), ok(0, 10));
    add(tests, newMutex, "mixed lengths", ok(0, 30), ok(1, 7), ok(1, 19), ok(0, 0), ok(2, 3), ok(0, 11));
    add(tests, newMutex, "late arrivals", ok(0, 10), ok(1, 20), ok(14, 10), ok(1, 5), ok(17, 9), ok(14, 4));
    add(tests, newMutex, "arrivals at a handover", ok(0, 10), ok(0, 10), ok(0, 10), ok(10, 5), ok(10, 5));
    add(tests, newMutex, "back for more", new Job(0, 10, End.OK, true), ok(0, 10), new Job(0, 5, End.OK, true));
    add(tests, newMutex, "free again", ok(0, 5), ok(20, 5), ok(0, 5), ok(33, 0), ok(7, 4), ok(1, 4));
    add(tests, newMutex, "rejections in a row", rejects(0, 5), rejects(0, 0), rejects(0, 7), ok(0, 9), ok(0, 3), ok(19, 2));
    add(tests, newMutex, "free after a rejection", rejects(0, 5), ok(20, 5), rejects(0, 5), ok(31, 5), ok(0, 2));
    add(tests, newMutex, "a throw when free", throwing(0), ok(0, 5), ok(0, 5));
    add(tests, newMutex, "a throw in the queue", ok(0, 10), throwing(0), throwing(1), ok(0, 5), ok(0, 5));
    add(tests, newMutex, "free after a throw", throwing(0), ok(9, 5), throwing(0), ok(21, 5), ok(0, 2));
    add(tests, newMutex, "a slow task", ok(0, 3_600_000), ok(1, 5), ok(0, 5));
    add(tests, newMutex, "a long queue", IntStream.range(0, 130).mapToObj(i -> ok(0, 1 + i * 7 % 5)).toArray(Job[]::new));
    tests.add("one task twice, and two mutexes", () -> {
      long start = now();
      List<Long> starts = new ArrayList<>();
      Supplier<Promise<String>> task = () -> {
        starts.add(now() - start);
        return sleep(10).then(woken -> "a");
      };
      Mutex one = newMutex.get();
      Mutex two = newMutex.get();
      finish(Promise.all(List.of(one.run(task), one.run(task), two.run(task))));
      Expect.equal(List.of(0, 0, 10), starts, "the starts");
    });
  }

  private static final class Run {
    final long start = now();
    final Mutex mutex;
    final List<String> work = new ArrayList<>();
    final List<String> expectedWork = new ArrayList<>();
    final List<String> heard = new ArrayList<>();
    final List<String> expectedHeard = new ArrayList<>();
    long freeAt;

    Run(Mutex mutex) {
      this.mutex = mutex;
    }

    long time() {
      return now() - start;
    }

    Promise<Void> handIn(Job job) {
      int id = expectedHeard.size();
      long begin = Math.max(time(), freeAt);
      freeAt = begin + job.ms();
      expectedWork.add(id + " starts@" + begin);
      expectedWork.add(id + " ends@" + freeAt);
      expectedHeard.add((job.end() == End.OK ? "value v" : "error e") + id + "@" + freeAt);
      RuntimeException failure = new IllegalStateException("e" + id);
      Supplier<String> end = () -> {
        work.add(id + " ends@" + time());
        if (job.end() != End.OK) throw failure;
        return "v" + id;
      };
      return mutex
          .run(() -> {
            work.add(id + " starts@" + time());
            if (job.end() == End.THROW) return Promise.resolve(end.get());
            if (job.ms() == 0) return new Promise<>((resolve, reject) -> resolve.accept(end.get()));
            return sleep(job.ms()).then(woken -> end.get());
          })
          .then(value -> "value " + value, error -> error == failure ? "error e" + id : "another error")
          .thenCompose(outcome -> {
            heard.add(outcome + "@" + time());
            return job.follower() ? handIn(ok(0, 4)) : Promise.resolve();
          });
    }

    void verify() {
      Expect.equal(expectedWork, work, "the work");
      Collections.sort(heard);
      Collections.sort(expectedHeard);
      Expect.equal(expectedHeard, heard, "what the callers hear");
    }
  }

  private static void add(Tests tests, Supplier<Mutex> newMutex, String name, Job... jobs) {
    tests.add(name, () -> {
      Run run = new Run(newMutex.get());
      List<Promise<Void>> ends = new ArrayList<>();
      Promise<Void> chain = Promise.resolve();
      for (Job job : jobs) {
        if (job.gap() > 0) chain = chain.thenCompose(done -> sleep(job.gap()));
        chain = chain.thenRun(() -> ends.add(run.handIn(job)));
      }
      finish(chain.thenCompose(done -> Promise.all(ends)).thenCompose(all -> sleep(100)).thenRun(run::verify));
    });
  }

  // Expect.rejection does the waiting. A marker error stands for success.
  private static void finish(Promise<?> test) {
    RuntimeException passed = new RuntimeException("passed");
    RuntimeException end = Expect.rejection(test.thenRun(() -> { throw passed; }));
    if (end != passed) throw end;
  }
}
