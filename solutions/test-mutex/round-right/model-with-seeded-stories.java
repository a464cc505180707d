package course.testmutex;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testmutex.Mutex;
import sixphase.contracts.testmutex.TestMutexContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TestMutex implements TestMutexContract {
  private enum End { VALUE, REJECT, THROW }

  private record Job(int at, int ms, End end) {}

  @Override
  public void addTests(Supplier<Mutex> newMutex, Tests tests) {
    List<List<Job>> stories = new ArrayList<>();
    for (End end : End.values()) {
      for (int ms : end == End.THROW ? new int[] {0} : new int[] {0, 10}) {
        stories.add(List.of(new Job(0, ms, end), ok(50, 10), ok(55, 5), ok(3000, 5)));
        stories.add(List.of(new Job(0, ms, end), ok(0, 10), ok(0, 5)));
        stories.add(List.of(ok(0, 20), new Job(0, ms, end), ok(0, 7), ok(0, 3), ok(25, 4), ok(200, 1)));
        stories.add(List.of(ok(0, 20), new Job(1, ms, end), new Job(2, ms, end), ok(100, 5), ok(101, 5)));
      }
    }
    stories.add(List.of(ok(0, 10), ok(0, 10), ok(15, 10), ok(25, 10), ok(40, 10)));
    stories.add(List.of(ok(0, 120_000), ok(1, 10), ok(70_000, 10)));
    stories.add(IntStream.range(0, 20).mapToObj(i -> ok(0, 1 + i * 7 % 11)).toList());
    for (List<Job> jobs : stories) {
      tests.add("story " + stories.indexOf(jobs), () -> play(newMutex.get(), jobs));
    }
    Random random = new Random(5);
    for (int round = 0; round < 8; round++) {
      List<Job> jobs = new ArrayList<>();
      for (int i = 0, at = 0; i < 8; i++, at += random.nextInt(3) * 5) {
        End end = End.values()[random.nextInt(3)];
        jobs.add(new Job(at, end == End.THROW ? 0 : random.nextInt(4) * 5, end));
      }
      tests.add("seeded story " + round, () -> play(newMutex.get(), jobs));
    }
    tests.add("a task of a week", () -> play(newMutex.get(), List.of(ok(0, 604_800_000), ok(5, 5))));
  }

  private static Job ok(int at, int ms) {
    return new Job(at, ms, End.VALUE);
  }

  private static void play(Mutex mutex, List<Job> jobs) {
    long began = now();
    List<String> events = new ArrayList<>();
    List<String> expectedEvents = new ArrayList<>();
    Map<Integer, String> heard = new TreeMap<>();
    Map<Integer, String> expectedHeard = new TreeMap<>();
    int free = 0;
    for (int i = 0; i < jobs.size(); i++) {
      int id = i;
      Job job = jobs.get(i);
      int start = Math.max(free, job.at());
      free = start + job.ms();
      expectedEvents.add(id + " starts@" + start);
      expectedEvents.add(id + " ends@" + free);
      expectedHeard.put(id, (job.end() == End.VALUE ? "value " : "error e") + id + "@" + free);
      Supplier<Promise<String>> task = () -> {
        events.add(id + " starts@" + (now() - began));
        Deferred<String> result = Promise.withResolvers();
        Runnable finish = () -> {
          events.add(id + " ends@" + (now() - began));
          switch (job.end()) {
            case VALUE -> result.resolve("" + id);
            case REJECT -> result.reject(new IllegalStateException("e" + id));
            case THROW -> throw new IllegalStateException("e" + id);
          }
        };
        if (job.ms() == 0) {
          finish.run();
        } else {
          setTimeout(finish, job.ms());
        }
        return result.promise();
      };
      Runnable handIn = () -> mutex.run(task).thenAccept(
          value -> heard.put(id, "value " + value + "@" + (now() - began)),
          error -> heard.put(id, "error " + error.getMessage() + "@" + (now() - began)));
      if (began + job.at() > now()) {
        await(sleep(began + job.at() - now()));
      }
      handIn.run();
    }
    await(sleep(free + 2000));
    Expect.equal(expectedEvents, events, "the starts and ends");
    Expect.equal(expectedHeard, heard, "what the callers heard");
  }
}
