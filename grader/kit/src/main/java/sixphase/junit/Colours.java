package sixphase.junit;

import java.io.Console;
import java.util.Map;
import java.util.regex.Pattern;

/** Colours the finished text of a report, so that the code that writes it stays plain. */
public record Colours(boolean isOn) {
  private static final Pattern BAD = Pattern.compile("(?m)^>>.*|^First failure:|\\bFAILING\\b");
  private static final Pattern GOOD =
      Pattern.compile("(?m)(?<=  )done(?= \\(|$)|^Done\\.|#+(?=-*])");
  private static final Pattern PARTLY =
      Pattern.compile("(?m)(?<=  )in progress|^Hint \\d+ of \\d+");
  private static final Pattern FAINT = Pattern.compile("(?m)(?<=  )not started$");
  private static final Pattern STRONG = Pattern.compile("(?m)^Next:|^== .*|(?<=\\[)[a-z](?=])");

  /** On for a terminal, unless {@code NO_COLOR} is set. */
  public static Colours forConsole() {
    return of(isTerminal(), System.getenv());
  }

  static Colours of(boolean isTerminal, Map<String, String> environment) {
    boolean understandsEscapes =
        !environment.getOrDefault("TERM", "dumb").equals("dumb")
            || environment.containsKey("WT_SESSION");
    return new Colours(
        isTerminal && understandsEscapes && environment.getOrDefault("NO_COLOR", "").isEmpty());
  }

  /** Whether a person sits at standard input and output. */
  @SuppressWarnings("SystemConsoleNull") // Java 17 has no other way to ask.
  public static boolean isTerminal() {
    Console console = System.console();
    try {
      // Java 22 to 24 give a console even for a pipe, and this method to tell.
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  public String paint(String text) {
    if (!isOn) {
      return text;
    }
    String painted = paint(STRONG, 1, text);
    painted = paint(BAD, 31, painted);
    painted = paint(GOOD, 32, painted);
    painted = paint(PARTLY, 33, painted);
    return paint(FAINT, 2, painted);
  }

  private static String paint(Pattern what, int style, String text) {
    return what.matcher(text).replaceAll("\033[" + style + "m$0\033[0m");
  }
}
