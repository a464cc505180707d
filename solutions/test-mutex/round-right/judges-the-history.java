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
    for (Ending first : Ending.values()) {
      for (Ending second : Ending.values()) {
        for (int ms : new int[] {0, 10}) {
          for (int gap : new int[] {0, 3, 10, 14, 40}) {
            List<Job> jobs = new ArrayList<>();
            Ending[] endings = {first, second, Ending.VALUE, Ending.VALUE, second, first};
            for (int i = 0; i < endings.length; i++) {
              jobs.add(new Job(1 + i * gap, i == 2 ? 12 : ms, endings[i], Sequel.NONE));
            }
            jobs.add(new Job(500, 5, Ending.VALUE, Sequel.NONE));
            jobs.add(new Job(502, 5, Ending.VALUE, Sequel.NONE));
            tests.add(jobs.toString(), () -> await(new History(newMutex.get()).play(jobs)));
          }
        }
      }
      for (Sequel sequel : Sequel.values()) {
        for (int count : new int[] {1, 3, 150}) {
          List<Job> jobs = Collections.nCopies(count, new Job(1, 6, first, sequel));
          tests.add(
              count + " of " + jobs.get(0), () -> await(new History(newMutex.get()).play(jobs)));
        }
      }
    }
    tests.add("two mutexes with slow tasks", () -> {
      List<Job> jobs = Collections.nCopies(2, new Job(1, 4500, Ending.VALUE, Sequel.NONE));
      Promise<Void> one = new History(newMutex.get()).play(jobs);
      Promise<Void> two = new History(newMutex.get()).play(jobs);
      await(Promise.all(List.of(one, two)));
    });
    tests.add("the same task twice", () -> {
      Mutex mutex = newMutex.get();
      long begin = now();
      List<Long> starts = new ArrayList<>();
      Supplier<Promise<String>> task = () -> {
        starts.add(now() - begin);
        return sleep(10).then(woken -> null);
      };
      List<String> values = await(Promise.all(List.of(mutex.run(task), mutex.run(task))));
      Expect.equal(Arrays.asList(null, null), values, "the values");
      Expect.equal(List.of(0, 10), starts, "the starts");
    });
  }

  private enum Ending { VALUE, REJECTS, THROWS }

  /** When a job hands in one more. */
  private enum Sequel { NONE, AT_START, AT_END, WHEN_HEARD }

  private record Job(int at, int ms, Ending ending, Sequel sequel) {}

  private static final class Entry {
    final long came = now();
    long started = -1;
    long ended = -1;
    long heard = -1;
    String wanted;
    String outcome;
  }

  private static final class History {
    final Mutex mutex;
    final List<Entry> entries = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    int starts;
    int ends;

    History(Mutex mutex) {
      this.mutex = mutex;
    }

    Promise<Void> play(List<Job> jobs) {
      int total = 200 + jobs.get(jobs.size() - 1).at();
      for (Job job : jobs) {
        total += job.ms() + 4;
      }
      // Jobs of one millisecond are handed in by one callback.
      jobs.stream().map(Job::at).distinct().forEach(at ->
          setTimeout(() -> jobs.stream().filter(job -> job.at() == at).forEach(this::handIn), at));
      return sleep(total).thenRun(this::judge);
    }

    void handIn(Job job) {
      int id = entries.size();
      Entry entry = new Entry();
      entries.add(entry);
      entry.wanted = job.ending() == Ending.VALUE ? "gives v" + id : "fails with e" + id;
      mutex
          .run(() -> start(job, id, entry))
          .then(value -> "gives " + value, error -> "fails with " + error.getMessage())
          .thenAccept(outcome -> {
            entry.outcome = outcome;
            entry.heard = now();
            sequel(job, Sequel.WHEN_HEARD);
          });
    }

    void sequel(Job job, Sequel moment) {
      if (job.sequel() == moment) {
        handIn(new Job(0, 4, Ending.VALUE, Sequel.NONE));
      }
    }

    Promise<String> start(Job job, int id, Entry entry) {
      if (starts++ != id || ends != id) {
        faults.add("task " + id + " starts out of turn");
      }
      entry.started = now();
      RuntimeException error = new IllegalStateException("e" + id, new RuntimeException("cause"));
      if (job.ending() == Ending.THROWS) {
        ends++;
        entry.ended = now();
        throw error;
      }
      sequel(job, Sequel.AT_START);
      Deferred<String> result = Promise.withResolvers();
      Runnable end = () -> {
        ends++;
        entry.ended = now();
        if (job.ending() == Ending.VALUE) {
          result.resolve("v" + id);
        } else {
          result.reject(error);
        }
        sequel(job, Sequel.AT_END);
      };
      if (job.ms() == 0) {
        end.run();
      } else {
        setTimeout(end, job.ms());
      }
      return result.promise();
    }

    void judge() {
      Expect.equal(List.of(), faults, "the faults");
      long free = 0;
      for (Entry entry : entries) {
        Expect.equal(Math.max(free, entry.came), entry.started, "the start");
        Expect.equal(entry.wanted, entry.outcome, "the outcome");
        Expect.equal(entry.ended, entry.heard, "the time of the outcome");
        free = entry.ended;
      }
    }
  }
}
