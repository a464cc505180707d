package sixphase.engine.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.jspecify.annotations.Nullable;
import sixphase.kit.Abort;
import sixphase.kit.Job;
import sixphase.kit.Run;
import sixphase.kit.RunAssert;
import sixphase.kit.Scenario;
import sixphase.kit.Vocabulary;
import sixphase.kit.manifest.Course;
import sixphase.kit.manifest.Exercise;

/**
 * The base of an exercise's jqwik properties. Each is judged on every {@link Play}: the scenarios
 * that the subclass lists, and the twists that the kit adds. The grader's {@link Judge} runs them
 * on submissions. Under jqwik's own engine, they judge the class that is on the class path.
 */
@PropertyDefaults(
    tries = Integer.MAX_VALUE,
    shrinking = ShrinkingMode.OFF,
    afterFailure = AfterFailureMode.RANDOM_SEED)
public abstract class HiddenProperties<S extends Scenario<?>> extends Vocabulary {
  /** The provider of every property. */
  public static final String PLAYS = "plays";

  /** A scenario that can be made in any size from 1 to {@code size}, counted in {@code unit}. */
  public record Large<S>(int size, String unit, IntFunction<S> ofSize) {}

  private @Nullable Exercise exercise;
  private @Nullable Function<Play<?>, Run> player;

  protected HiddenProperties() {}

  /**
   * About ten inputs that a teacher would show, with at least one for each rule. A rule that breaks
   * on one of these loses its points; anything else is a slip at an edge. Each is also played with
   * every twist.
   */
  protected abstract List<S> ordinary();

  /** Every scenario up to a small bound, and the hard cases beyond it. */
  protected Stream<S> small() {
    return Stream.empty();
  }

  /** Scenarios that are too big to list. The seed picks some, and a failure among them shrinks. */
  protected Arbitrary<S> random() {
    return Arbitraries.of(ordinary());
  }

  /** A failure in one of these says from which size on it fails. */
  protected List<Large<S>> large() {
    return List.of();
  }

  /** The factors by which ordinary scenarios are also played in slow motion. */
  protected List<Integer> stretches() {
    return List.of(1_001, 3_600_000, 100_000_007);
  }

  /** What a second call on the same object does. */
  protected List<S> secondCalls() {
    return ordinary();
  }

  /** Whether the page rules this twist out, although a house rule allows it. */
  protected boolean excludes(S scenario, Twist twist) {
    return false;
  }

  /** For a property that serves {@link Rule#EACH} rule: whether this scenario is for that one. */
  protected boolean isAbout(String rule, S scenario) {
    return true;
  }

  protected final Exercise exercise() {
    if (exercise == null) {
      exercise = Course.bundled().exerciseOf(getClass());
    }
    return exercise;
  }

  /** What happened when the class that is being judged was played. */
  protected final Run run(Play<?> play) {
    return player == null ? UnderJqwik.of(exercise()).run(play) : player.apply(play);
  }

  protected final RunAssert assertThat(Play<?> play) {
    return assertThat(run(play));
  }

  @Provide(PLAYS)
  public final Arbitrary<Play<?>> plays() {
    return Arbitraries.of(UnderJqwik.of(exercise()).plays());
  }

  final void serve(Exercise exercise) {
    this.exercise = exercise;
  }

  final void playWith(@Nullable Function<Play<?>, Run> player) {
    this.player = player;
  }

  /** Every list of {@code least} to {@code most} of these elements, repeats included. */
  protected static <T> Stream<List<T>> allLists(int least, int most, List<T> elements) {
    List<List<T>> all = new ArrayList<>(List.of(List.of()));
    for (int i = 0; all.get(i).size() < most; i++) {
      for (T element : elements) {
        all.add(append(all.get(i), element));
      }
    }
    return all.stream().filter(list -> list.size() >= least);
  }

  protected static <T> List<T> prepend(T first, List<T> list) {
    return Stream.concat(Stream.of(first), list.stream()).toList();
  }

  protected static <T> List<T> append(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }

  /**
   * A long and untidy history, which is what breaks a home-made heap, ring or index. Its first
   * elements are the same for every size and seed.
   */
  protected static <T> List<T> untidy(int size, BiFunction<Integer, Random, T> element) {
    Random dice = new Random(1);
    return IntStream.range(0, size).mapToObj(i -> element.apply(i, dice)).toList();
  }

  /** Jobs that succeed at once or within {@code maxMs}. A small range makes ties common. */
  protected static Arbitrary<Job> successes(int maxMs) {
    return durations(maxMs).map(Vocabulary::succeedsAfter);
  }

  /** Jobs that reject at once or within {@code maxMs}. */
  protected static Arbitrary<Job> failures(int maxMs) {
    return durations(maxMs).map(Vocabulary::failsAfter);
  }

  /** Mostly successes, and every other ending. Half of them ignore their signal. */
  protected static Arbitrary<Job> anyJobs(int maxMs) {
    Arbitrary<Job> rare = Arbitraries.of(throwsAtOnce(), neverEnds());
    Arbitrary<Job> jobs =
        Arbitraries.integers()
            .between(0, 9)
            .flatMap(dice -> dice < 7 ? successes(maxMs) : dice < 9 ? failures(maxMs) : rare);
    return Arbitraries.oneOf(jobs, jobs.map(Job::ignoringAbort));
  }

  /** No abort, or one from 0 to {@code maxMs}, on either side of whatever else happens then. */
  protected static Arbitrary<Abort> aborts(int maxMs) {
    return Arbitraries.oneOf(
        Arbitraries.just(neverAborted()),
        between(0, maxMs).map(Vocabulary::abortedAt),
        between(0, maxMs).map(Vocabulary::abortedLastAt));
  }

  protected static Arbitrary<Integer> between(int least, int most) {
    return Arbitraries.integers().between(least, most);
  }

  /** These shrink towards 1 ms, which draws a clearer timeline than an instant does. */
  private static Arbitrary<Integer> durations(int maxMs) {
    return Arbitraries.integers().between(Job.AT_ONCE, maxMs).shrinkTowards(1);
  }
}
