package sixphase.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import sixphase.js.AbortError;
import sixphase.js.AggregateError;
import sixphase.loop.EventLoop;
import sixphase.loop.Halt;
import sixphase.loop.trace.SourceLine;

/** Puts errors into words, without a stack trace. */
public final class Errors {
  private static final int MAX_CAUSES = 8;
  private static final Pattern SCENARIO_CODE =
      Pattern.compile("sixphase\\.(scenarios|hidden|puzzles|kit(?!\\.sandbox))\\.");

  private Errors() {}

  /**
   * What tests call an error: a scenario's own by the name it was given, and any other by its
   * class, such as {@code TimeoutError} or {@code AggregateError[task 0's error, task 1's error]}.
   */
  public static String name(Throwable error) {
    Optional<String> simulated = SimulatedError.nameOf(error);
    if (simulated.isPresent()) {
      return simulated.get();
    }
    if (error instanceof AggregateError aggregate) {
      return "AggregateError" + aggregate.errors().stream().map(Errors::name).toList();
    }
    String className = error.getClass().getName();
    String simple = className.substring(className.lastIndexOf('.') + 1);
    return SourceLine.isProgram(className) ? "your " + simple : simple;
  }

  /** The names of an error and its causes. */
  static List<String> names(Throwable error) {
    return error.getCause() == null
        ? List.of(name(error))
        : chain(error).stream().map(Errors::name).toList();
  }

  /** Name, message, the student's line and causes. */
  public static String describe(Throwable error) {
    return describe(error, true);
  }

  static String describe(Throwable error, boolean withLines) {
    if (error.getCause() == null) {
      return describeOne(error, withLines);
    }
    StringJoiner text = new StringJoiner(", caused by ");
    chain(error).forEach(link -> text.add(describeOne(link, withLines)));
    return text.toString();
  }

  /** Whether a scenario made this very error. */
  public static boolean isSimulated(Throwable error) {
    return SimulatedError.nameOf(error).isPresent();
  }

  /**
   * The error or cause, if any, that a bug in a scenario or in the kit raised. The loop and the JDK
   * only throw on behalf of their caller, so the first frame that is neither decides.
   */
  static Optional<Throwable> ofTheScenario(Throwable error) {
    for (Throwable link : chain(error)) {
      boolean isMeant =
          isSimulated(link)
              || link instanceof Halt
              || link instanceof Unusable
              || link instanceof VirtualMachineError
              || link.getClass().getPackageName().equals(AbortError.class.getPackageName())
              || SourceLine.isProgram(link.getClass().getName());
      if (!isMeant && isRaisedByTheScenario(link)) {
        return Optional.of(link);
      }
    }
    return Optional.empty();
  }

  private static boolean isRaisedByTheScenario(Throwable error) {
    for (StackTraceElement frame : error.getStackTrace()) {
      String name = frame.getClassName();
      boolean isCallback =
          name.equals(EventLoop.class.getName()) && frame.getMethodName().equals("call");
      if (SourceLine.isProgram(name) || isCallback) {
        return false;
      } else if (SCENARIO_CODE.matcher(name).lookingAt()) {
        return true;
      }
    }
    return false;
  }

  private static String describeOne(Throwable error, boolean withLine) {
    if (isSimulated(error) || error instanceof AggregateError) {
      return name(error);
    }
    String message = error.getMessage();
    return name(error)
        + (message == null ? "" : " \"" + message + "\"")
        + (withLine ? origin(error).map(line -> " at " + line).orElse("") : "");
  }

  /** The innermost line of the student's code that the error passed through. */
  static Optional<SourceLine> origin(Throwable error) {
    return Optional.ofNullable(SourceLine.of(error.getStackTrace()));
  }

  /** An error and its causes. They can form a ring, so the list has a limit. */
  public static List<Throwable> chain(Throwable error) {
    List<Throwable> chain = new ArrayList<>();
    for (Throwable link = error;
        link != null && chain.size() < MAX_CAUSES;
        link = link.getCause()) {
      chain.add(link);
    }
    return chain;
  }
}
