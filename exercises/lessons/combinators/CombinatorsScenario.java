package sixphase.scenarios.combinators;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.Promise;
import sixphase.js.Settled;
import sixphase.kit.Errors;
import sixphase.kit.HouseRules.Inputs;
import sixphase.kit.HouseRules.Twist;
import sixphase.kit.HouseRules.Values;
import sixphase.kit.Job;
import sixphase.kit.Opaque;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.kit.Text;

/** Starts the inputs, as the lanes "input n", and hands their promises to one combinator. */
public record CombinatorsScenario(Method method, List<Input> inputs)
    implements Scenario<CombinatorsContract> {
  /** The combinator to call. */
  public enum Method {
    ALL("all"),
    ALL_SETTLED("allSettled"),
    RACE("race"),
    ANY("any");

    private final String lane;

    Method(String lane) {
      this.lane = lane;
    }

    public String lane() {
      return lane;
    }
  }

  /** How a promise ends, and its value if it fulfils. */
  public record Input(@Nullable Integer value, Job job) {}

  /**
   * The number of the input at each place in the list. Under some twists, a promise comes twice.
   */
  public List<Integer> places(Predicate<Twist> has) {
    int again = has.test(Inputs.BY_TURNS) ? inputs.size() : has.test(Values.SAME) ? 1 : 0;
    return IntStream.concat(
            IntStream.range(0, inputs.size()), IntStream.range(0, Math.min(again, inputs.size())))
        .boxed()
        .toList();
  }

  @Override
  public long horizon() {
    return 100 + inputs.stream().mapToLong(input -> input.job().duration()).max().orElse(0);
  }

  @Override
  public void play(Supplier<CombinatorsContract> subject, Stage stage) {
    List<Promise<Object>> started = new ArrayList<>();
    for (Input input : inputs) {
      int i = started.size();
      Object value = input.value() == null ? null : stage.value(input.value().toString(), i);
      started.add(stage.task("input " + i, input.job(), value));
    }
    List<Promise<Object>> promises = stage.list(places(stage::has).stream().map(started::get));
    String lane = method.lane();
    String count = Text.count(promises.size(), "input");
    switch (method) {
      case ALL -> stage.call(lane, count, () -> subject.get().all(promises));
      case ALL_SETTLED ->
          stage.call(
              lane, count, () -> subject.get().allSettled(promises), CombinatorsScenario::inWords);
      case RACE -> stage.call(lane, count, () -> subject.get().race(promises));
      case ANY -> stage.call(lane, count, () -> subject.get().any(promises));
    }
  }

  /** Tests see each outcome as "fulfilled with 90" or "rejected with input 1's error". */
  private static String inWords(@Nullable List<Settled<Object>> outcomes) {
    return outcomes == null
        ? "null"
        : outcomes.stream().map(CombinatorsScenario::describe).toList().toString();
  }

  private static String describe(@Nullable Settled<Object> outcome) {
    if (outcome instanceof Settled.Fulfilled<Object> fulfilled) {
      return "fulfilled with " + Opaque.textOf(fulfilled.value());
    }
    if (outcome instanceof Settled.Rejected<Object> rejected && rejected.reason() != null) {
      return "rejected with " + Errors.name(rejected.reason());
    }
    return String.valueOf(outcome);
  }
}
