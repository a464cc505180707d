package sixphase.programs;

import sixphase.loop.Halt;

/** A program that makes no sense. It halts the run, since a promise would swallow an exception. */
public final class MalformedProgram extends Halt {
  MalformedProgram(String message) {
    super(message);
  }
}
