package sixphase.kit;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import sixphase.js.Promise;
import sixphase.kit.HouseRules.Twist;
import sixphase.kit.HouseRules.Values;

/** The things that the student's code has to pass on without looking at them. */
public final class Opaque {
  private static final String PROMISE_TEXT = "a promise";

  /** Trips code that pastes a text into a format, a pattern or a replacement. */
  static final String ODD_TEXT = " (my%20notes {0 $9 \\)";

  private Opaque() {}

  /** How the value with this label and place prints in a run with these twists. */
  public static String text(String label, int index, List<Twist> twists) {
    Values kind = Direction.find(Values.class, twists);
    if (isNull(kind, index)) {
      return "null";
    }
    return kind == Values.PROMISE ? PROMISE_TEXT : textOf(make(label, kind));
  }

  /** The same for an input. It needs no loop. */
  public static String inputText(String label, int index, List<Twist> twists) {
    return twists.contains(Values.PROMISE)
        ? PROMISE_TEXT
        : textOf(new Supplies(twists).input(label, index));
  }

  /**
   * Like {@code String.valueOf}, but a promise, and a value that hides its label, have names too.
   */
  public static String textOf(@Nullable Object value) {
    if (value instanceof List<?> list) {
      StringJoiner text = new StringJoiner(", ", "[", "]");
      list.forEach(
          element -> text.add(element instanceof List ? element.toString() : textOf(element)));
      return text.toString();
    }
    return value instanceof Promise
        ? PROMISE_TEXT
        : value instanceof Alike alike ? alike.label() : String.valueOf(value);
  }

  static boolean isNull(@Nullable Values kind, int index) {
    return kind == Values.NULL || (kind == Values.SOME_NULL && index % 2 == 1);
  }

  static Object make(String label, @Nullable Values kind) {
    if (kind == null) {
      return new Ordered(label);
    }
    return switch (kind) {
      case NULL, SOME_NULL -> new Ordered(label);
      case UNORDERED -> new Unordered(label, label);
      case EQUAL -> new Unordered(label, "");
      case SAME -> "the same value";
      case ALIKE -> new Alike(label);
      case ODD_TEXT -> new Ordered(label + ODD_TEXT);
      case THROWABLE -> new Unthrown(label);
      case EMPTY_TEXT -> "";
      case FALSE -> false;
      case ZERO -> 0;
      case EMPTY_OPTIONAL -> Optional.empty();
      case EMPTY_LIST -> List.of();
      case PROMISE -> Promise.withResolvers().promise();
    };
  }

  /** As polite as a string. */
  private record Ordered(String label) implements Comparable<Ordered> {
    @Override
    public int compareTo(Ordered other) {
      return label.compareTo(other.label);
    }

    @Override
    public String toString() {
      return label;
    }
  }

  /** Equal to the others of its {@code group}, whatever their labels are. */
  private record Unordered(String label, String group) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Unordered value && value.group.equals(group);
    }

    @Override
    public int hashCode() {
      return 0;
    }

    @Override
    public String toString() {
      return label;
    }
  }

  private record Alike(String label) {
    @Override
    public String toString() {
      return "a value";
    }
  }

  /** Trips code that tells a failure from a success by the type of what it holds. */
  private static final class Unthrown extends RuntimeException {
    Unthrown(String label) {
      super(label, null, false, false);
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // It prints as every value does.
    public String toString() {
      return String.valueOf(getMessage());
    }
  }
}
