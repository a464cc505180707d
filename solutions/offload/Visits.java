package sixphase.hidden.offload;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sixphase.engine.judge.Play;
import sixphase.scenarios.offload.OffloadScenario;
import sixphase.scenarios.offload.OffloadScenario.Fate;
import sixphase.scenarios.offload.OffloadScenario.Visit;

/** Writes down and sums up visits to a server whose small pages have at most three rows. */
final class Visits {
  static final int MAX_ROWS = 3;
  static final int HEAVY = MAX_ROWS + 2;

  private Visits() {}

  /** A heavy page whose data takes {@code dataMs}. */
  static Visit waiting(int at, int dataMs) {
    return new Visit(at, HEAVY, dataMs, Fate.RENDERS);
  }

  static Visit dying(int at, Fate how) {
    return new Visit(at, HEAVY, 5, how);
  }

  static List<Visit> spread(List<Visit> visits, int ms) {
    List<Visit> spread = new ArrayList<>();
    visits.forEach(
        v -> spread.add(new Visit(5 + ms * spread.size(), v.rows(), v.dataMs(), v.fate())));
    return spread;
  }

  static OffloadScenario server(Visit... visits) {
    return new OffloadScenario(MAX_ROWS, List.of(visits));
  }

  static boolean hasAFailingPage(Play<OffloadScenario> play) {
    return visits(play).anyMatch(visit -> visit.fate() == Fate.FAILS);
  }

  /** The most that small pages can cost the main loop. Compiling too often has its own rule. */
  static long mainLoopWork(Play<OffloadScenario> play) {
    return OffloadScenario.COMPILE_MS
        + visits(play)
            .filter(play.scenario()::isSmall)
            .mapToLong(visit -> OffloadScenario.COMPILE_MS + visit.rows())
            .sum();
  }

  static Stream<Visit> visits(Play<OffloadScenario> play) {
    return play.scenario().visits().stream();
  }
}
