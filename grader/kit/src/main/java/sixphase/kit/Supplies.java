package sixphase.kit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sixphase.kit.HouseRules.Failures;
import sixphase.kit.HouseRules.Inputs;
import sixphase.kit.HouseRules.Twist;
import sixphase.kit.HouseRules.Values;

/** Makes the values and errors of one scenario, as its twists want them. */
final class Supplies {
  private final List<Twist> twists;
  private final @Nullable Values values;
  private final @Nullable Inputs inputs;
  private final @Nullable Failures failures;
  boolean madeInputs;
  private final Map<String, RuntimeException> sharedErrors = new HashMap<>();
  boolean madeValues;
  boolean madeErrors;

  Supplies(List<Twist> twists) {
    this.twists = twists;
    this.values = Direction.find(Values.class, twists);
    this.inputs = Direction.find(Inputs.class, twists);
    this.failures = Direction.find(Failures.class, twists);
  }

  boolean repeatsOneValue() {
    return values == Values.SAME;
  }

  @Nullable Object value(String label, int index) {
    madeValues = true;
    return Opaque.isNull(values, index) ? null : nonNullValue(label);
  }

  @Nullable Object input(String label, int index) {
    madeInputs = true;
    if (inputs == null) {
      return value(label, index);
    }
    return switch (inputs) {
      case NULL -> null;
      case SAME -> "the same input";
      case BY_TURNS -> index % 2 == 0 ? "one input" : "another input";
      case LIST_OF -> nonNullValue(label);
      case ARRAY_LIST -> value(label, index);
      case LINKED_LIST -> index % 2 == 0 ? value(label, index) : null;
    };
  }

  @SuppressWarnings("JdkObsolete") // Callers still have them.
  <T> List<T> list(Stream<T> elements) {
    madeInputs = true;
    List<T> list = elements.toList();
    if (inputs == Inputs.ARRAY_LIST) {
      return new ArrayList<>(list);
    } else if (inputs == Inputs.LINKED_LIST) {
      return Collections.unmodifiableList(new LinkedList<>(list));
    }
    return inputs == Inputs.LIST_OF && !list.contains(null) ? List.copyOf(list) : list;
  }

  Object nonNullValue(String label) {
    madeValues = true;
    return Opaque.make(label, values);
  }

  Object key(String label) {
    madeValues = true;
    return Opaque.make(label, values == null || values == Values.ALIKE ? values : Values.UNORDERED);
  }

  RuntimeException error(String name) {
    madeErrors = true;
    // So the errors of lanes with neighbouring numbers differ, whichever fails first.
    boolean isOfTheOtherClass = failures == Failures.MIXED && name.chars().sum() % 2 == 1;
    return SimulatedError.of(name, isOfTheOtherClass ? Failures.TIMEOUT_ERROR : failures);
  }

  RuntimeException failureOf(String lane) {
    String name = Stage.errorOf(lane, twists);
    return failures == Failures.SHARED
        ? sharedErrors.computeIfAbsent(name, this::error)
        : error(name);
  }
}
