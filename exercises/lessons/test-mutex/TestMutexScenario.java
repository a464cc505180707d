package sixphase.scenarios.testmutex;

import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testmutex.Mutex;
import sixphase.contracts.testmutex.TestMutexContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.scenarios.shared.BenchScenario;
import sixphase.scenarios.shared.Microtasks;
import sixphase.scenarios.shared.Specimen;

/** Runs your tests against one implementation. */
public record TestMutexScenario(Specimen<Mutex> specimen)
    implements BenchScenario<TestMutexContract> {
  @Override
  @SuppressWarnings("UnnecessaryMethodReference") // It is the wrapper that hides the class.
  public void addTests(TestMutexContract subject, Tests tests) {
    subject.addTests(() -> specimen.implementation()::run, tests);
  }

  /** The implementations that the visible tests use. The grader has more. */
  public enum Known implements Specimen<Mutex> {
    WITH_A_CHAIN(""),
    WITH_A_GATE(""),
    WITH_A_QUEUE(""),
    SLOW_TO_START(""),
    SLOW_TO_ANSWER(""),
    UNEVEN(""),
    NO_LOCK("starts every task straight away"),
    STUCK("starts no task after one has rejected");

    private final String flaw;

    Known(String flaw) {
      this.flaw = flaw;
    }

    @Override
    public String flaw() {
      return flaw;
    }

    @Override
    public Mutex implementation() {
      return switch (this) {
        case WITH_A_CHAIN -> withAChain(true);
        case WITH_A_GATE -> withAGate();
        case WITH_A_QUEUE -> new WithAQueue();
        case SLOW_TO_START -> slowToStart(withAGate());
        case SLOW_TO_ANSWER -> slowToAnswer(withAGate());
        case UNEVEN -> uneven(withAGate());
        case NO_LOCK -> Promise::attempt;
        case STUCK -> withAChain(false);
      };
    }

    private static Mutex withAChain(boolean survivesFailure) {
      AtomicReference<Promise<String>> last = new AtomicReference<>(Promise.resolve(""));
      return task -> {
        Promise<String> outcome =
            Objects.requireNonNull(last.get()).thenCompose(free -> task.get());
        last.set(survivesFailure ? outcome.catchError(error -> "") : outcome);
        return outcome;
      };
    }

    private static Mutex slowToStart(Mutex inner) {
      return task -> inner.run(() -> Microtasks.many().thenCompose(ready -> task.get()));
    }

    private static Mutex slowToAnswer(Mutex inner) {
      return task -> inner.run(task).finallyCompose(Microtasks::many);
    }

    /** Is slow to answer every other caller, so that the next may hear first. */
    private static Mutex uneven(Mutex inner) {
      AtomicInteger calls = new AtomicInteger();
      return task -> (calls.getAndIncrement() % 2 == 0 ? slowToAnswer(inner) : inner).run(task);
    }

    private static Mutex withAGate() {
      AtomicReference<Promise<Void>> last = new AtomicReference<>();
      return task ->
          async(
              () -> {
                Deferred<Void> gate = Promise.withResolvers();
                Promise<Void> earlier = last.getAndSet(gate.promise());
                try {
                  if (earlier != null) {
                    await(earlier);
                  }
                  return await(task.get());
                } finally {
                  gate.resolve(null);
                }
              });
    }
  }

  /** Starts the next task as early as can be: in its own handler on the last one's promise. */
  private static final class WithAQueue implements Mutex {
    private final Queue<Runnable> starts = new ArrayDeque<>();

    @Override
    public Promise<String> run(Supplier<Promise<String>> task) {
      Deferred<String> outcome = Promise.withResolvers();
      starts.add(
          () -> {
            Promise<String> running = start(task);
            running.thenAccept(value -> handOver(), error -> handOver());
            outcome.resolveWith(running);
          });
      if (starts.size() == 1) {
        starts.element().run();
      }
      return outcome.promise();
    }

    private static Promise<String> start(Supplier<Promise<String>> task) {
      try {
        return task.get();
      } catch (RuntimeException error) {
        return Promise.reject(error);
      }
    }

    private void handOver() {
      starts.remove();
      if (!starts.isEmpty()) {
        starts.element().run();
      }
    }
  }
}
