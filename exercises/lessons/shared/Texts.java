package sixphase.scenarios.shared;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sixphase.js.Promise;
import sixphase.kit.Opaque;
import sixphase.kit.Stage;

/** Values for a contract that passes strings on. */
public final class Texts {
  /** The fault of code that passes null on as a text. The two print alike. */
  public static final String NULL_AS_TEXT = "null as a text";

  /** Texts that do not survive being split, trimmed, cut short, escaped, parsed or recased. */
  public static final List<String> AWKWARD =
      List.of(
          "\n",
          " ",
          "/",
          ",",
          ".",
          " two  words\n\n",
          "\uFEFFtwo\r\nlines,\ta tab and\fa form feed",
          "https://Blog//a.b/?q=a+b&r=%20#top/",
          "<b>\"it's\" &amp; [*</b>;",
          "http://a.b/<script>c()</script><!-- d -->",
          "007",
          "4242424242424242",
          "Café ß 😀",
          "long ".repeat(60));

  /** Pairs that differ, but not to a hash code, a pattern or a loose comparison. */
  public static final List<List<String>> LOOKALIKES =
      List.of(
          List.of("Aa", "BB"),
          List.of("j.doe", "j_doe"),
          List.of("c++", "c"),
          List.of("ann", "Ann"),
          List.of("ann", "ann "),
          List.of("ann", "anne"),
          List.of("ann", "joann"),
          List.of("ann", ""),
          List.of("7", "07"));

  private Texts() {}

  /** Notes {@link #NULL_AS_TEXT}. No scenario supplies that text. */
  public static void check(Stage stage, @Nullable Object passedOn) {
    if ("null".equals(passedOn)) {
      stage.fault(NULL_AS_TEXT, "The value null was passed on as the text \"null\".");
    }
  }

  /** The same promise, whose value will be {@link #check checked}. It may be a student's null. */
  public static <T> Promise<T> checked(Stage stage, Promise<T> promise) {
    if (promise != null) {
      promise.thenAccept(value -> check(stage, value), error -> {});
    }
    return promise;
  }

  /** {@link Stage#value} as a string, which prints as that value does. */
  @SuppressWarnings("NullAway") // The house rules let any value be null.
  public static String of(Stage stage, String label, int index) {
    Object value = stage.value(label, index);
    return value == null ? null : Opaque.textOf(value);
  }
}
