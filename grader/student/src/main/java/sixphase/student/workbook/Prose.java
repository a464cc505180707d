package sixphase.student.workbook;

import java.util.stream.Collectors;

/** Breaks long lines between words, which a terminal does not. */
public final class Prose {
  private Prose() {}

  /**
   * Lines of at most {@code columns}, as far as spaces allow. The rest of a line keeps its indent.
   */
  public static String wrap(String text, int columns) {
    return text.lines().map(line -> wrapLine(line, columns)).collect(Collectors.joining());
  }

  private static String wrapLine(String line, int columns) {
    String rest = line.stripLeading();
    String indent = line.substring(0, line.length() - rest.length());
    int room = columns - indent.length();
    StringBuilder wrapped = new StringBuilder();
    while (rest.length() > room) {
      int space = rest.lastIndexOf(' ', room);
      if (space <= 0) {
        break;
      }
      wrapped.append(indent).append(rest, 0, space).append('\n');
      rest = rest.substring(space).stripLeading();
    }
    return wrapped + indent + rest + "\n";
  }
}
