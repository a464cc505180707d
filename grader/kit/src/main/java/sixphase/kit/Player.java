package sixphase.kit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sixphase.contracts.NotStarted;
import sixphase.kit.Run.Cause;
import sixphase.kit.manifest.Exercise;
import sixphase.kit.sandbox.Forbidden;
import sixphase.kit.sandbox.Meter;
import sixphase.kit.sandbox.Printed;
import sixphase.kit.sandbox.Sandbox;
import sixphase.loop.EventLoop;
import sixphase.loop.Halt;
import sixphase.loop.Limits;
import sixphase.loop.Uncaught;
import sixphase.loop.VirtualHost;
import sixphase.loop.coroutines.NoThread;
import sixphase.loop.trace.TraceEvent;

/** Plays scenarios with one student's class. Call it on a {@link DeepStack}. */
public final class Player {
  public static final Limits LIMITS = new Limits(200_000, 4_096);

  /** What all the scenarios of one exercise may take together. */
  public static final long TOTAL_STEPS = 30 * Meter.STEPS;

  private long stepsUsed;
  private long stepsBefore;
  private boolean needsThreads;
  private boolean canRemember = true;
  private @Nullable Constructor<?> constructor;
  private final Exercise exercise;
  private final Class<?> contract;
  private final String advice;
  private final Supplier<Class<?>> studentClass;

  public Player(Exercise exercise, Sandbox sandbox) {
    this(exercise, sandbox::load, sandbox.advice());
    needsThreads = sandbox.mayHoldAMonitor();
    canRemember = sandbox.canRemember();
  }

  private Player(Exercise exercise, Supplier<Class<?>> studentClass, String advice) {
    this.advice = advice;
    this.exercise = exercise;
    this.contract = named(exercise.contractName(), exercise.loader());
    this.studentClass = studentClass;
  }

  /**
   * Plays the exercise's class that is on the class path, under the grader's own rules. The system
   * property {@code sixphase.trusted} leaves it unmetered, for coverage and for baselines.
   */
  public static Player fromClassPath(Exercise exercise) throws Forbidden {
    if (Boolean.getBoolean("sixphase.trusted")) {
      ClassLoader loader = Thread.currentThread().getContextClassLoader();
      return new Player(exercise, () -> named(exercise.className(), loader), "");
    }
    return new Player(
        exercise,
        Sandbox.admit(
            exercise.className(),
            Player::classFile,
            exercise.bans(),
            UnaryOperator.identity(),
            exercise.loader()));
  }

  /**
   * Plays a scenario.
   *
   * @throws IllegalStateException if the scenario's own code failed, which is never the student's
   *     fault
   */
  public Run play(Scenario<?> scenario) {
    return play(scenario, new Trace(0), true);
  }

  /**
   * Plays a scenario, but leaves out what only explains a failure: the asides, and the line that
   * each error comes from. Nobody may be blamed without {@link #inFull}.
   */
  public Run glance(Scenario<?> scenario) {
    return play(scenario, new Trace(0), false);
  }

  /** Plays the last run again, and leaves nothing out. Its steps count once. */
  public Run inFull(Run glanced) {
    stepsUsed = stepsBefore;
    return play(glanced.scenario());
  }

  /** Plays a scenario, and returns the loop's first {@code maxEvents} steps. */
  public List<TraceEvent> trace(Scenario<?> scenario, int maxEvents) {
    Trace trace = new Trace(maxEvents);
    play(scenario, trace, true);
    return trace.events;
  }

  /** Plays the run of a failure again, and finds the failure among the loop's steps. */
  public Replay replay(BrokenRule failure, int maxEvents) {
    Trace trace = new Trace(maxEvents);
    play(failure.run().scenario(), trace, true);
    return trace.upTo(failure);
  }

  private <C> Run play(Scenario<C> scenario, Trace trace, boolean explains) {
    Direction<C> direction = new Direction<>(scenario);
    long horizon = direction.horizon();
    EventLoop loop = scenario.newLoop(new VirtualHost(horizon), LIMITS);
    Stage stage = new Stage(loop, horizon, direction.twists);
    if (!needsThreads) {
      loop.coroutines().preferContinuations();
    }
    stage.explains = explains;
    trace.follow(stage);
    stepsBefore = stepsUsed;
    Meter.reset();
    Run.Stop stop = null;
    try (Printed printed = new Printed(line -> stage.aside("prints: " + line))) {
      try {
        requireStepsLeft();
        Supplier<C> subject = subjects();
        loop.run(() -> direction.begin(subject.get(), contract, stage));
        stage.checkWhatIsTheCallers();
      } catch (NoThread limit) {
        throw new IllegalStateException(limit.getMessage());
      } catch (Throwable thrown) {
        stepsUsed += Meter.used();
        stop = explain(thrown, stage);
      }
      printed.flush();
    }
    if (loop.coroutines().couldNotPause()) {
      needsThreads = true;
      stepsUsed = stepsBefore;
      return play(scenario, trace, explains);
    }
    stepsUsed += Meter.used();
    if (stage.ourFault != null) {
      throw new IllegalStateException("the scenario threw " + stage.ourFault, stage.ourFault);
    }
    return new Run(
        scenario,
        Moments.of(stage.moments),
        stage.calls,
        stage.measures,
        stage.asides,
        stage.reach(canRemember),
        advice,
        stop);
  }

  private void requireStepsLeft() {
    if (stepsUsed > TOTAL_STEPS) {
      throw new Halt(
          String.format(
              Locale.ROOT, "Your code took more than %,d steps over all scenarios.", TOTAL_STEPS));
    }
  }

  @SuppressWarnings("unchecked") // The class is checked against the contract, which is C.
  private <C> Supplier<C> subjects() {
    Class<?> type = studentClass.get();
    if (!contract.isAssignableFrom(type)) {
      throw new Unusable(
          exercise.simpleName()
              + " must implement "
              + contract.getName()
              + ", as the starter does.");
    }
    return () -> (C) instantiate(type);
  }

  private <T> T instantiate(Class<T> type) {
    try {
      if (constructor == null || constructor.getDeclaringClass() != type) {
        constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
      }
      return type.cast(constructor.newInstance());
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new Unusable("Your constructor threw " + Errors.describe(e.getTargetException()) + ".");
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      throw new Unusable(
          exercise.simpleName() + " must be a class with a constructor that takes no arguments.");
    }
  }

  private static Run.Stop explain(Throwable thrown, Stage stage) {
    long time = stage.now();
    // An error's message and cause may be the student's own methods, so they get a budget too.
    Meter.reset();
    try {
      stage.blame(thrown);
      return new Run.Stop(causeOf(thrown), time, describe(thrown));
    } catch (Throwable again) {
      return new Run.Stop(Cause.CRASHED, time, "Your code threw an error that cannot be printed.");
    }
  }

  private static Cause causeOf(Throwable thrown) {
    if (thrown instanceof NotStarted) {
      return Cause.NOT_STARTED;
    } else if (thrown instanceof Forbidden) {
      return Cause.FORBIDDEN;
    }
    boolean overBudget = thrown instanceof Halt || thrown instanceof VirtualMachineError;
    return overBudget ? Cause.OVER_BUDGET : Cause.CRASHED;
  }

  private static String describe(Throwable thrown) {
    if (thrown instanceof VirtualMachineError error) {
      return Errors.origin(error).map(line -> "Stopped at " + line + ". ").orElse("")
          + Meter.explain(error);
    }
    if (thrown instanceof Halt || thrown instanceof NotStarted || thrown instanceof Unusable) {
      return String.valueOf(thrown.getMessage());
    }
    if (thrown instanceof Uncaught && thrown.getCause() != null) {
      return "Nothing caught " + Errors.describe(thrown.getCause()) + ". That ends the run.";
    }
    return "Your code threw "
        + Errors.describe(thrown)
        + ". Only a RuntimeException becomes a rejection; this ends the run.";
  }

  private static Class<?> named(String className, ClassLoader loader) {
    try {
      return Class.forName(className, true, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(className + " is not on the class path", e);
    }
  }

  private static Optional<byte[]> classFile(String className) {
    String path = "/" + className.replace('.', '/') + ".class";
    try (InputStream in = Player.class.getResourceAsStream(path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
