package sixphase.sandbox;

import org.jspecify.annotations.Nullable;
import sixphase.loop.Halt;
import sixphase.loop.SourceLine;

/** Students' code used up a budget. Their {@code catch} and {@code finally} blocks never see it. */
public final class OverBudget extends Halt {
  /** Names the line of the student's code that is running now. */
  public OverBudget(String what) {
    super(at(SourceLine.ofCaller()) + what);
  }

  private static String at(@Nullable SourceLine line) {
    return line == null ? "" : "Stopped at " + line + ". ";
  }
}
