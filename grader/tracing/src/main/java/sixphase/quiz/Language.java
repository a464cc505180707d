package sixphase.quiz;

import sixphase.programs.JavaScript;
import sixphase.programs.Program;

/** How a puzzle is shown. */
enum Language {
  JAVA,
  JAVASCRIPT;

  String print(Program program) {
    return this == JAVA ? Java.of(program) : JavaScript.of(program);
  }
}
