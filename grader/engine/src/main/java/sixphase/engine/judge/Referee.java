package sixphase.engine.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sixphase.kit.Player;
import sixphase.kit.Run;
import sixphase.kit.Scenario;

/** Plays one scenario, and judges every rule on that run. */
final class Referee<S extends Scenario<?>> {
  /** A run, and the rules that it breaks: first the one that goes wrong first. */
  record Judged(Run run, List<Finding> findings) {}

  private final Suite<S> suite;
  private final Player player;
  private final Runnable onProgress;

  Referee(Suite<S> suite, Player player, Runnable onProgress) {
    this.onProgress = onProgress;
    this.suite = suite;
    this.player = player;
  }

  /** Nearly all runs beyond the ordinary break no rule, so they get only a glance at first. */
  Judged judge(Case<S> tried, Finding.Kind kind) {
    onProgress.run();
    if (kind == Finding.Kind.ORDINARY) {
      return judge(tried.play, player.play(tried.twisted), kind);
    }
    Run run = player.glance(tried.twisted);
    if (run.stop() == null && breaksNoRule(tried, run)) {
      return new Judged(run, List.of());
    }
    onProgress.run();
    return judge(tried.play, player.inFull(run), kind);
  }

  private boolean breaksNoRule(Case<S> tried, Run run) {
    long digest = RecordDigest.of(run, suite.seed);
    if (tried.isKnownRight(digest)) {
      return true;
    }
    boolean isRight = findings(tried.play, run, suite.checks, Finding.Kind.AT_AN_EDGE).isEmpty();
    if (isRight) {
      tried.rememberRight(digest);
    }
    return isRight;
  }

  private Judged judge(Play<S> play, Run run, Finding.Kind kind) {
    List<Finding> findings = findings(play, run.withoutStop(), suite.checks, kind);
    findings.sort(Comparator.comparingInt(finding -> finding.failure().momentsBefore()));
    if (run.stop() == null) {
      return new Judged(run, findings);
    }
    // Every assertion fails on a run that was cut short. That is charged only to the rules that it
    // left unmet, or else to the page's last rule that applies, which is about clearing up.
    List<Finding> unmet = findings(play, run, findings.stream().map(Finding::check).toList(), kind);
    if (unmet.isEmpty()) {
      List<Finding> all = findings(play, run, suite.checks, kind);
      unmet = all.subList(Math.max(0, all.size() - 1), all.size());
    }
    if (unmet.isEmpty()) {
      throw new IllegalStateException("no rule applies to " + play);
    }
    return new Judged(run, unmet);
  }

  private List<Finding> findings(Play<S> play, Run run, List<Check> checks, Finding.Kind kind) {
    suite.properties.playWith(same -> run);
    List<Finding> findings = new ArrayList<>();
    for (Check check : checks) {
      check
          .on(suite.properties, play)
          .ifPresent(failure -> findings.add(new Finding(check, failure, kind, "")));
    }
    return findings;
  }
}
