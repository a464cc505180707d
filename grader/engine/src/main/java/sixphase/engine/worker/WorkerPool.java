package sixphase.engine.worker;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import sixphase.engine.compile.Unit;
import sixphase.engine.jvm.ChildJvm;
import sixphase.engine.jvm.ChildJvm.Silence;
import sixphase.engine.jvm.JvmFlags;
import sixphase.engine.result.Status;
import sixphase.engine.result.Verdict;
import sixphase.kit.manifest.Course;
import sixphase.kit.manifest.Exercise;

/** Grades in worker processes, and replaces a worker that hangs or dies. Thread-safe. */
public final class WorkerPool implements AutoCloseable {
  /** How much processor time one scenario, or one compilation, may take. */
  public static final int BACKSTOP_SECONDS = 10;

  private static final int SECOND_TRY_FACTOR = 2;

  /** From this many answers for each worker, the optimising compiler pays for itself. */
  private static final long LONG_RUN = 500;

  private final Course course;
  private final Launch launch;
  private final Settings settings;
  private final Semaphore slots;
  private final Queue<ChildJvm<GradingJob, GradingReply>> idle = new ConcurrentLinkedQueue<>();

  /** What is the same for a whole class. */
  public record Settings(int size, long answers, long seed, boolean coverage, Duration backstop) {
    List<String> jvmFlags() {
      return answers >= size * LONG_RUN ? JvmFlags.FOR_A_LONG_RUN : List.of();
    }
  }

  /** Receives each verdict as soon as it is known. */
  public interface Listener {
    void graded(Unit unit, Verdict verdict) throws IOException;
  }

  /** Why a job ended early. */
  private record Loss(boolean whileCompiling, Silence silence) {}

  /** Starts no worker yet. */
  public WorkerPool(Course course, Settings settings, Path scratch)
      throws IOException, InterruptedException {
    this.course = course;
    this.launch = new Launch(scratch, course.classes(), WorkerMain.class, settings.jvmFlags());
    this.settings = settings;
    this.slots = new Semaphore(settings.size(), true);
  }

  /** The layers of protection that are on, for the report. */
  public List<String> layers() {
    List<String> layers =
        new ArrayList<>(List.of("allow-list", "step budgets", "separate processes"));
    if (launch.usesBubblewrap()) {
      layers.add("bubblewrap");
    }
    return layers;
  }

  /** Why a layer that is installed is not on. */
  public Optional<String> missingLayer() {
    return launch.whyBubblewrapIsBlocked();
  }

  /** Starts a worker now, so that it boots while the caller is still reading submissions. */
  public void warmUp() throws IOException {
    idle.add(launch.start(GradingReply.class));
  }

  /** Gives each unit exactly one verdict. */
  public void grade(List<Unit> units, Listener listener) throws IOException, InterruptedException {
    Deque<Unit> left = new ArrayDeque<>(units);
    while (!left.isEmpty()) {
      Loss loss = attempt(left, 1, settings.backstop(), listener);
      if (loss != null && loss.whileCompiling() && left.size() > 1) {
        // Any of them may be to blame, so each now goes by itself.
        while (!left.isEmpty()) {
          grade(List.of(left.remove()), listener);
        }
      } else if (loss != null) {
        retryAlone(left.remove(), listener);
      }
    }
  }

  @Override
  public void close() {
    idle.forEach(ChildJvm::close);
  }

  /** Takes every slot, so that nothing else competes for the machine. */
  private void retryAlone(Unit unit, Listener listener) throws IOException, InterruptedException {
    Duration limit = settings.backstop().multipliedBy(SECOND_TRY_FACTOR);
    Loss loss = attempt(new ArrayDeque<>(List.of(unit)), settings.size(), limit, listener);
    if (loss != null) {
      listener.graded(unit, verdictAfter(loss, unit.exercise()));
    }
  }

  /** Code that ends each scenario within its budgets may be right, however long it all takes. */
  private Verdict verdictAfter(Loss loss, String id) {
    return switch (loss.silence()) {
      case ENDED ->
          Verdict.zero(
              id,
              Status.GRADER_ERROR,
              "The grader's worker process died twice. Its log is %s."
                  .formatted(launch.log().getFileName()));
      case SLOW ->
          Verdict.zero(
              id,
              Status.GRADER_ERROR,
              "The grader ran out of time, twice, although no scenario was stuck. Grade again with a larger --backstop.");
      case STUCK ->
          Verdict.zero(
              id,
              Status.OVER_BUDGET,
              loss.whileCompiling()
                  ? "Compiling your code took too long, twice. Simplify deeply nested expressions."
                  : "Your code was stuck inside a JDK method, twice. Look for an endless stream, a regular expression that backtracks, or an async call in an enum's constructor.");
    };
  }

  /** Grades from the front of {@code left} until it is empty or the worker is of no more use. */
  private @Nullable Loss attempt(Deque<Unit> left, int slotCount, Duration limit, Listener listener)
      throws IOException, InterruptedException {
    slots.acquire(slotCount);
    ChildJvm<GradingJob, GradingReply> worker = null;
    boolean compiled = false;
    boolean reusable = false;
    try {
      worker = idle.poll();
      worker = worker != null ? worker : launch.start(GradingReply.class);
      List<Exercise> exercises =
          left.stream().map(unit -> course.exercise(unit.exercise())).toList();
      GradingJob job =
          new GradingJob(settings.seed(), settings.coverage(), List.copyOf(left), exercises);
      worker.send(job);
      GradingReply reply = worker.receive(limit);
      compiled = true;
      while (!left.isEmpty() && !reply.spent()) {
        reply = worker.receive(limit);
        if (job.wantsCoverageAfter(reply)) {
          reply = withCoverage(worker, limit, reply);
        }
        listener.graded(left.remove(), Objects.requireNonNull(reply.verdict()));
      }
      reusable = !reply.spent();
      return null;
    } catch (ChildJvm.Lost lost) {
      return new Loss(!compiled, lost.silence());
    } finally {
      if (worker != null && reusable) {
        idle.add(worker);
      } else if (worker != null) {
        worker.close();
      }
      slots.release(slotCount);
    }
  }

  private static GradingReply withCoverage(
      ChildJvm<GradingJob, GradingReply> worker, Duration limit, GradingReply plain)
      throws IOException, InterruptedException {
    try {
      return worker.receive(limit);
    } catch (ChildJvm.Lost lost) {
      return new GradingReply(plain.verdict(), true);
    }
  }
}
