package course.testmutex;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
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
    tests.add(
        "every case, one after another",
        () -> {
          Promise<Void> chain = Promise.resolve();
          for (Supplier<Promise<Void>> check : cases(newMutex).values()) {
            chain = chain.thenCompose(done -> check.get());
          }
          finish(chain);
        });
  }

  private enum End {
    VALUE,
    REJECT,
    THROW
  }

  /** Hands tasks to one mutex, and works out from their arrivals what should happen. */
  private static final class Desk {
    final Mutex mutex;
    final long began = now();
    final List<String> starts = new ArrayList<>();
    final List<String> expectedStarts = new ArrayList<>();
    final Map<Integer, String> ends = new TreeMap<>();
    final Map<Integer, String> expectedEnds = new TreeMap<>();
    long freeAt;
    int inFlight;
    int most;

    Desk(Supplier<Mutex> newMutex) {
      mutex = newMutex.get();
    }

    long time() {
      return now() - began;
    }

    Desk add(int ms, End end) {
      run(ms, end, task -> {});
      return this;
    }

    Desk later(int at, int ms, End end) {
      setTimeout(() -> add(ms, end), at);
      return this;
    }

    /** {@code inside} is called from within the task, with the task's promise. */
    Promise<Void> run(int ms, End end, Consumer<Promise<String>> inside) {
      int id = expectedStarts.size();
      long start = Math.max(time(), freeAt);
      freeAt = start + ms;
      expectedStarts.add(id + "@" + start);
      expectedEnds.put(id, (end == End.VALUE ? "value v" : "error e") + id + "@" + freeAt);
      return mutex
          .run(() -> work(id, ms, end, inside))
          .thenAccept(
              value -> ends.put(id, "value " + value + "@" + time()),
              error -> ends.put(id, "error " + error.getMessage() + "@" + time()));
    }

    Promise<String> work(int id, int ms, End end, Consumer<Promise<String>> inside) {
      starts.add(id + "@" + time());
      most = Math.max(most, inFlight + 1);
      if (end == End.THROW) {
        throw new IllegalArgumentException("e" + id);
      }
      inFlight++;
      Deferred<String> result = Promise.withResolvers();
      Runnable settle =
          () -> {
            inFlight--;
            if (end == End.VALUE) {
              result.resolve("v" + id);
            } else {
              result.reject(new IllegalStateException("e" + id));
            }
          };
      inside.accept(result.promise());
      if (ms == 0) {
        settle.run();
      } else {
        setTimeout(settle, ms);
      }
      return result.promise();
    }

    Promise<Void> checkAfter(long ms) {
      return sleep(ms)
          .thenRun(
              () -> {
                Expect.equal(expectedStarts, starts, "the starts");
                Expect.equal(expectedEnds, ends, "the outcomes");
                Expect.equal(1, most, "the most tasks in flight");
              });
    }
  }

  private static Map<String, Supplier<Promise<Void>>> cases(Supplier<Mutex> newMutex) {
    Map<String, Supplier<Promise<Void>>> cases = new TreeMap<>();
    Supplier<Desk> desk = () -> new Desk(newMutex);
    for (End end : End.values()) {
      for (int ms : end == End.THROW ? new int[] {0} : new int[] {0, 13}) {
        String kind = end + " " + ms;
        cases.put(
            "alone " + kind,
            () -> desk.get().add(ms, end).later(50, ms, end).later(101, 7, End.VALUE)
                .later(103, 4, End.VALUE).checkAfter(500));
        cases.put(
            "first " + kind,
            () -> desk.get().add(ms, end).add(9, End.VALUE).add(3, End.VALUE).add(5, End.VALUE)
                .checkAfter(500));
        cases.put(
            "last " + kind,
            () -> desk.get().add(9, End.VALUE).add(ms, end).checkAfter(500));
        cases.put(
            "waiting " + kind,
            () -> desk.get().add(9, End.VALUE).add(ms, end).add(ms, end).add(3, End.VALUE)
                .add(6, End.VALUE).add(ms, end).later(200, 5, End.VALUE).later(202, 5, End.VALUE)
                .checkAfter(500));
      }
    }
    cases.put(
        "arrivals during later tasks",
        () -> desk.get().add(10, End.VALUE).later(3, 20, End.VALUE).later(15, 7, End.VALUE)
            .later(16, 2, End.VALUE).later(31, 9, End.VALUE).later(41, 3, End.VALUE)
            .later(5_003, 3, End.VALUE).later(5_004, 3, End.VALUE).checkAfter(6_000));
    cases.put(
        "slow tasks",
        () -> desk.get().add(7_200_000, End.VALUE).add(90_001, End.VALUE).add(5, End.VALUE)
            .later(3_600_000, 5, End.VALUE).checkAfter(8_000_000));
    cases.put(
        "a long queue",
        () -> {
          Desk own = desk.get();
          IntStream.range(0, 150).forEach(i -> own.add(1 + i * 7 % 5, End.VALUE));
          return own.checkAfter(1_000);
        });
    cases.put(
        "from inside a task",
        () -> {
          Desk own = desk.get();
          own.run(10, End.VALUE, task -> own.add(5, End.VALUE));
          own.run(10, End.VALUE, task -> own.add(4, End.VALUE));
          return own.checkAfter(200);
        });
    for (int waiting : new int[] {0, 2}) {
      for (int hops = 0; hops < 7; hops++) {
        int count = hops;
        cases.put(
            "at the handover " + waiting + " " + hops,
            () -> {
              Desk own = desk.get();
              own.run(10, End.VALUE, task -> after(task, count).thenRun(() -> own.add(5, End.VALUE)))
                  .thenRun(() -> own.add(3, End.VALUE));
              IntStream.range(0, waiting).forEach(i -> own.add(4, End.VALUE));
              return own.checkAfter(200);
            });
      }
    }
    cases.put(
        "two mutexes",
        () ->
            Promise.all(
                    List.of(
                        desk.get().add(30, End.VALUE).add(5, End.VALUE).checkAfter(200),
                        desk.get().add(7, End.VALUE).add(8, End.VALUE).checkAfter(200)))
                .thenRun(() -> {}));
    cases.put(
        "the same task three times",
        () -> {
          Mutex mutex = newMutex.get();
          AtomicInteger calls = new AtomicInteger();
          Supplier<Promise<String>> task = () -> sleep(5).then(woken -> "n" + calls.incrementAndGet());
          return Promise.all(List.of(mutex.run(task), mutex.run(task), mutex.run(task)))
              .thenAccept(values -> Expect.equal(List.of("n1", "n2", "n3"), values, "the values"));
        });
    return cases;
  }

  private static Promise<String> after(Promise<String> promise, int hops) {
    return hops == 0 ? promise : after(promise.then(value -> value), hops - 1);
  }

  /** Waits for the checks. Their success is sent as a rejection, which Expect can wait for. */
  private static void finish(Promise<?> checks) {
    RuntimeException passed = new IllegalStateException("passed");
    RuntimeException end = Expect.rejection(checks.thenCompose(done -> Promise.reject(passed)));
    if (end != passed) {
      throw end;
    }
  }
}
