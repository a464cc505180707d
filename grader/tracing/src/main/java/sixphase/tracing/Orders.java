package sixphase.tracing;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sixphase.loop.AllOrders;
import sixphase.loop.Choices;
import sixphase.loop.Halt;
import sixphase.loop.VirtualHost;
import sixphase.tracing.Outcome.Ending;
import sixphase.tracing.Outcome.Line;

/** Every output that a program can have, without times. A run that fails ends in its problem. */
final class Orders {
  final Set<List<String>> outputs = new LinkedHashSet<>();
  private int runs;
  boolean hitBound;

  /** The first run's that had one, or else empty. */
  String problem = "";

  Orders(Script script, Runner runner, AllOrders.Bound bound) {
    try {
      hitBound = !AllOrders.of(choices -> tryOne(script, runner, choices), bound).complete();
    } catch (Halt endless) {
      problem = String.valueOf(endless.getMessage());
    }
  }

  private List<String> tryOne(Script script, Runner runner, Choices choices) {
    Outcome outcome = run(script, runner, new VirtualHost(choices));
    if (outcome.ending() == Ending.STOPPED) {
      throw new Halt(outcome.problem());
    }
    List<String> lines = new ArrayList<>(outcome.output().stream().map(Line::text).toList());
    if (outcome.ending() == Ending.FAILED) {
      lines.add(outcome.problem());
      problem = problem.isEmpty() ? outcome.problem() : problem;
    }
    outputs.add(lines);
    return lines;
  }

  private Outcome run(Script script, Runner runner, VirtualHost host) {
    if (runs++ == 0) {
      // A trace is slow, but it is what lets a message about starvation name a line.
      return runner.run(script, host, script.hasLines() ? Runner.MOST_EVENTS : 0);
    }
    return script instanceof RecordedProgram
        ? runner.runOnThisThread(script, host)
        : runner.run(script, host, 0);
  }
}
