package sixphase.scenarios.diagnose;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sixphase.contracts.diagnose.DiagnoseContract.Cause;
import sixphase.contracts.diagnose.DiagnoseContract.Diagnosis;
import sixphase.contracts.diagnose.DiagnoseContract.Fix;
import sixphase.labels.TraceLabels;
import sixphase.labels.TraceLabels.Label;
import sixphase.labels.TraceLabels.Span;
import sixphase.loop.TraceEvent;
import sixphase.puzzles.Puzzle;

/**
 * A program in trouble. Its cause is read from its trace, and a fix is judged by running it.
 *
 * @param asWritten how the program does its work before any fix
 */
record Case(Platform platform, Consumer<Programs> program, Work asWritten, List<Goal> goals) {
  /** Where a program runs. The work of each browser case needs the page. */
  enum Platform {
    NODE,
    BROWSER
  }

  /** What is wrong with an answer, if anything is. */
  Optional<String> faultOf(Diagnosis answer) {
    if (answer == null || answer.cause() == null || answer.fix() == null) {
      return Optional.of("Your answer needs both a cause and a fix, but has a null.");
    }
    return faultOf(answer.cause())
        .or(() -> faultOf(answer.fix()).map(fault -> "The cause is right. " + fault));
  }

  Optional<String> faultOf(Cause cause) {
    Span span = TraceLabels.of(run(new Programs(asWritten))).get(0);
    Label named = Label.valueOf(cause.name());
    if (span.label() == named) {
      return Optional.empty();
    }
    return Optional.of(
        "%s would mean that %s. But from %d to %d ms %s%s."
            .formatted(
                cause,
                named.meaning(),
                span.startMs(),
                span.endMs(),
                span.label().meaning(),
                span.callbacks() == 1 ? "" : ", " + span.callbacks() + " of them"));
  }

  Optional<String> faultOf(Fix fix) {
    return obstacle(fix).or(() -> missedGoal(fix));
  }

  /** The timeline and the goals, as the page shows them. */
  String chart() {
    return Strip.draw(run(new Programs(asWritten)))
        + goals.stream().map(goal -> "goal       " + goal + "\n").collect(joining());
  }

  private Optional<String> obstacle(Fix fix) {
    boolean onNode = platform == Platform.NODE;
    return Optional.ofNullable(
        switch (fix) {
          case NEXT_TICK, IMMEDIATE ->
              onNode ? null : "But a browser has no " + fix + ": only Node does.";
          case FRAME, IDLE -> onNode ? "But Node has no " + fix + ": only a browser does." : null;
          case WORKER ->
              onNode ? null : "But this work needs the page, which a WORKER cannot touch.";
          case TIMEOUT -> null;
        });
  }

  private Optional<String> missedGoal(Fix fix) {
    Programs fixed = new Programs(Work.of(fix));
    run(fixed);
    return goals.stream()
        .filter(goal -> fixed.reached(goal) > goal.atMost())
        .findFirst()
        .map(
            goal ->
                "But run with %s, the program misses a goal: \"%s\" reaches %d, and may be %d at most. %s"
                    .formatted(
                        fix, goal.figure(), fixed.reached(goal), goal.atMost(), effect(fix)));
  }

  private static String effect(Fix fix) {
    return switch (fix) {
      case NEXT_TICK -> "A tick runs before the loop moves on, so it gives nothing else a turn.";
      case IMMEDIATE ->
          "An immediate lets one poll go first, but poll does not sleep, and the piece still holds the loop.";
      case TIMEOUT ->
          "A timeout lets all else go first and adds its delay, and the piece still holds the loop, frame or no frame.";
      case FRAME -> "An animation callback runs inside the frame, so the paint waits for it.";
      case IDLE -> "An idle callback runs once the frame is over, long before the next paint.";
      case WORKER ->
          "A worker leaves the loop free, but each piece makes a trip and comes back as I/O.";
    };
  }

  private List<TraceEvent> run(Programs programs) {
    Runnable script = () -> program.accept(programs);
    Puzzle puzzle = platform == Platform.NODE ? Puzzle.commonJs(script) : Puzzle.browser(script);
    return puzzle.usualRun().events();
  }
}
