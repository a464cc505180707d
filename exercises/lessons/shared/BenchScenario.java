package sixphase.scenarios.shared;

import java.util.function.Supplier;
import sixphase.contracts.shared.Tests;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;

/**
 * Runs a student's tests against one specimen. The tests get it behind a wrapper that is the same
 * for all, so that only its behaviour tells it from the others.
 */
public interface BenchScenario<C> extends Scenario<C> {
  /** The fault of tests that fail a right specimen, or pass a wrong one. */
  String MISJUDGED = "misjudged";

  Specimen<?> specimen();

  void addTests(C subject, Tests tests);

  @Override
  default void play(Supplier<C> subject, Stage stage) {
    new Bench(specimen(), stage).run(tests -> addTests(subject.get(), tests));
  }

  /** The bench ends the run itself, before the loop's budget of callbacks lets this much pass. */
  @Override
  default long horizon() {
    return 100_000L * Bench.LIMIT_MS;
  }

  /** A student has only the specimens that are declared in the scenario. */
  @Override
  default boolean canBePasted() {
    return specimen().getClass().getNestHost() == getClass();
  }
}
