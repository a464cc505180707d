// Breaks throw: the throwing task throws inside async, so it only rejects. Input: a mutex whose run lets the throw of a task escape when it is free; every test passes.
package course.testmutex;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testmutex.Mutex;
import sixphase.contracts.testmutex.TestMutexContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TestMutex implements TestMutexContract {
  /** A task that is handed in at a time. It ends with o (a value) or x (an error). */
  private record Job(int at, int ms, char ending) {}

  @Override
  public void addTests(Supplier<Mutex> newMutex, Tests tests) {
    tests.add("one value", () -> play(newMutex.get(), "0o10"));
    tests.add("one error", () -> play(newMutex.get(), "0x10"));
    tests.add("the worked timeline", () -> play(newMutex.get(), "0o10 0x10 0o10"));
    tests.add("a long queue", () -> play(newMutex.get(), "0o30 0o5 0o20 0o1 0o9 0o2 0o14 0o3 0o8 0o4 0o6 0o7"));
    tests.add("errors in a row", () -> play(newMutex.get(), "0x10 0x10 0x0 0o10 0o0 0o5"));
    tests.add("arrivals during the first task", () -> play(newMutex.get(), "0o50 10o5 20o5 30o5"));
    tests.add("free again", () -> play(newMutex.get(), "0o10 33o10 33o10 101x10 157o10 157o10"));
    tests.add("a task that throws", () -> play(newMutex.get(), "0x0 0o10 0x0 0o10"));
    tests.add("a slow task", () -> play(newMutex.get(), "0o70000 0o10"));
    tests.add("arrivals during later tasks", () -> play(newMutex.get(), "0o10 0o10 15o10 25o10 36x10 44o10"));
    tests.add("an arrival behind a queue", () -> play(newMutex.get(), "0x10 0o10 0o10 0o10 15o10"));
    tests.add("arrivals at a handover", () -> play(newMutex.get(), "0o10 0o10 10o10 20o10 40o10"));
    tests.add(
        "one task twice, with null as its value",
        () -> {
          Mutex mutex = newMutex.get();
          long zero = now();
          Supplier<Promise<String>> task = () -> sleep(10).then(woken -> null);
          List<String> values = await(Promise.all(List.of(mutex.run(task), mutex.run(task))));
          Expect.equal(Arrays.asList(null, null), values, "the values");
          Expect.equal(20L, now() - zero, "the time");
        });
    tests.add(
        "two mutexes",
        () -> {
          Promise<Void> first = async(() -> play(newMutex.get(), "0o10 0o10"));
          Promise<Void> second = async(() -> play(newMutex.get(), "0o7 0o7"));
          await(Promise.all(List.of(first, second)));
        });
    tests.add(
        "the first task hands in another",
        () -> {
          Mutex mutex = newMutex.get();
          long zero = now();
          Deferred<String> inner = Promise.withResolvers();
          await(
              mutex.run(
                  () -> {
                    inner.resolveWith(mutex.run(() -> Promise.resolve("at " + (now() - zero))));
                    return sleep(10).then(woken -> "outer");
                  }));
          Expect.equal("at 10", await(inner.promise()), "the start");
        });
    tests.add(
        "a caller that comes back goes last",
        () -> {
          Mutex mutex = newMutex.get();
          long zero = now();
          Supplier<Promise<String>> task = () -> sleep(10).then(woken -> "at " + (now() - zero));
          Promise<String> back = mutex.run(task).thenCompose(value -> mutex.run(task));
          List<String> ends = await(Promise.all(List.of(mutex.run(task), mutex.run(task), back)));
          Expect.equal(List.of("at 20", "at 30", "at 40"), ends, "the ends");
        });
  }

  // Each word is the time of arrival, the ending and the duration, as in 0o10.
  private static Job parse(String word) {
    String[] numbers = word.split("[ox]");
    char ending = word.charAt(numbers[0].length());
    return new Job(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), ending);
  }

  private static void play(Mutex mutex, String script) {
    long zero = now();
    List<String> events = new ArrayList<>();
    List<String> dueEvents = new ArrayList<>();
    List<Promise<String>> outcomes = new ArrayList<>();
    List<String> dueOutcomes = new ArrayList<>();
    int free = 0;
    for (String word : script.split(" ")) {
      Job job = parse(word);
      if (zero + job.at() > now()) {
        await(sleep(zero + job.at() - now()));
      }
      String name = "task " + outcomes.size();
      int start = Math.max(free, job.at());
      free = start + job.ms();
      dueEvents.add(name + " starts at " + start);
      dueEvents.add(name + " ends at " + free);
      dueOutcomes.add((job.ending() == 'o' ? "gives " : "fails ") + name + " at " + free);
      Supplier<Promise<String>> task =
          () -> {
            events.add(name + " starts at " + (now() - zero));
            Supplier<String> end =
                () -> {
                  events.add(name + " ends at " + (now() - zero));
                  if (job.ending() != 'o') {
                    throw new IllegalStateException(name);
                  }
                  return name;
                };
            return job.ms() == 0 ? async(end) : sleep(job.ms()).then(woken -> end.get());
          };
      outcomes.add(
          mutex
              .run(task)
              .then(
                  value -> "gives " + value + " at " + (now() - zero),
                  error -> "fails " + error.getMessage() + " at " + (now() - zero)));
    }
    Expect.equal(dueOutcomes, await(Promise.all(outcomes)), "the outcomes");
    await(sleep(100));
    Expect.equal(dueEvents, events, "the tasks");
  }
}
