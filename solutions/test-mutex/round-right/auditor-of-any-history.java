package course.testmutex;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testmutex.Mutex;
import sixphase.contracts.testmutex.TestMutexContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TestMutex implements TestMutexContract {
  private enum Ending {
    VALUE,
    ERROR,
    THROW
  }

  @Override
  public void addTests(Supplier<Mutex> newMutex, Tests tests) {
    for (Ending first : Ending.values()) {
      for (Ending second : Ending.values()) {
        for (int ms : new int[] {0, 10}) {
          add(tests, newMutex, first + ", " + second + ", " + ms, audit -> {
            audit.submit(first, ms);
            audit.submit(second, 2 * ms);
            audit.submit(Ending.VALUE, 7);
            setTimeout(() -> audit.submit(Ending.VALUE, 4), 5);
            setTimeout(() -> audit.submit(Ending.VALUE, 4), 15);
            setTimeout(() -> audit.submit(Ending.VALUE, 4), 35);
            setTimeout(() -> audit.submit(first, ms), 100);
            setTimeout(() -> audit.submit(second, ms), 153);
            setTimeout(() -> audit.submit(Ending.VALUE, 5), 201);
            setTimeout(() -> audit.submit(Ending.VALUE, 5), 202);
          });
        }
      }
    }
    add(tests, newMutex, "a long queue", audit -> {
      for (int i = 0; i < 120; i++) {
        audit.submit(Ending.values()[i % 3], i * 7 % 5);
      }
    });
    add(tests, newMutex, "a task hands in another", audit -> {
      audit.submit(Ending.VALUE, 10, () -> audit.submit(Ending.VALUE, 5), () -> {});
      audit.submit(Ending.VALUE, 10, () -> audit.submit(Ending.ERROR, 5), () -> {});
    });
    for (int hops = 0; hops < 8; hops++) {
      for (int waiting : new int[] {0, 2}) {
        int delay = hops;
        add(tests, newMutex, "a newcomer after " + hops + " microtasks, behind " + waiting, audit -> {
          audit.submit(Ending.VALUE, 10, () -> {}, () -> after(delay, () -> audit.submit(Ending.VALUE, 3)));
          for (int i = 0; i < waiting; i++) {
            audit.submit(Ending.VALUE, 10);
          }
        });
      }
    }
    tests.add("a slow task holds its own mutex and no other", () -> {
      Audit slow = new Audit(newMutex.get());
      Audit other = new Audit(newMutex.get());
      slow.submit(Ending.VALUE, 90_000);
      slow.submit(Ending.VALUE, 10);
      other.submit(Ending.VALUE, 10);
      await(sleep(91_000));
      slow.verify();
      other.verify();
    });
  }

  private static void after(int microtasks, Runnable action) {
    if (microtasks == 0) {
      action.run();
    } else {
      queueMicrotask(() -> after(microtasks - 1, action));
    }
  }

  private static void add(Tests tests, Supplier<Mutex> newMutex, String name, Consumer<Audit> play) {
    tests.add(name, () -> {
      Audit audit = new Audit(newMutex.get());
      play.accept(audit);
      await(sleep(500));
      audit.verify();
    });
  }

  /** Works out what is due as each task is handed in. */
  private static final class Audit {
    private final Mutex mutex;
    private final List<String> due = new ArrayList<>();
    private final List<String> happened = new ArrayList<>();
    private final List<String> dueOutcomes = new ArrayList<>();
    private final List<String> outcomes = new ArrayList<>();
    private long freeAt;

    Audit(Mutex mutex) {
      this.mutex = mutex;
    }

    void submit(Ending ending, int ms) {
      submit(ending, ms, () -> {}, () -> {});
    }

    void submit(Ending ending, int ms, Runnable atStart, Runnable atEnd) {
      int id = outcomes.size();
      long start = Math.max(now(), freeAt);
      freeAt = start + (ending == Ending.THROW ? 0 : ms);
      due.add(id + " starts at " + start);
      due.add(id + " ends at " + freeAt);
      dueOutcomes.add((ending == Ending.VALUE ? "value v" : "error e") + id + " at " + freeAt);
      outcomes.add("pending");
      Supplier<Promise<String>> task = () -> {
        happened.add(id + " starts at " + now());
        RuntimeException error = new IllegalStateException("e" + id);
        if (ending == Ending.THROW) {
          happened.add(id + " ends at " + now());
          throw error;
        }
        atStart.run();
        Deferred<String> result = Promise.withResolvers();
        Runnable end = () -> {
          happened.add(id + " ends at " + now());
          if (ending == Ending.VALUE) {
            result.resolve("v" + id);
          } else {
            result.reject(error);
          }
          atEnd.run();
        };
        if (ms == 0) {
          end.run();
        } else {
          setTimeout(end, ms);
        }
        return result.promise();
      };
      try {
        mutex.run(task).thenAccept(
            value -> outcomes.set(id, "value " + value + " at " + now()),
            error -> outcomes.set(id, "error " + error.getMessage() + " at " + now()));
      } catch (RuntimeException error) {
        outcomes.set(id, "run throws");
      }
    }

    void verify() {
      Expect.equal(due, happened, "the tasks");
      Expect.equal(dueOutcomes, outcomes, "the outcomes");
    }
  }
}
