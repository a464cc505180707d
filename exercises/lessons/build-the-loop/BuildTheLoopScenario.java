package sixphase.scenarios.buildtheloop;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import sixphase.contracts.buildtheloop.BuildTheLoopContract;
import sixphase.kit.HouseRules.Values;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.loop.Halt;
import sixphase.sim.Simulate;

/**
 * One program on the student's loop. The run ends at the first callback that is out of place.
 *
 * @param expected every callback that should run, in order and with its millisecond: "a@0 b@5"
 */
public record BuildTheLoopScenario(List<Step> script, String expected)
    implements Scenario<BuildTheLoopContract> {

  /** The fault of a callback that ran out of turn, at the wrong time or not at all. */
  public static final String ORDER = "order";

  /** The fault of a loop that ran every callback, but then did not return at once. */
  public static final String EXIT = "exit";

  /** The most times in a row that poll slept with no callback in between. */
  public static final String SLEEPS = "sleeps in a row";

  @Override
  public void play(Supplier<BuildTheLoopContract> subject, Stage stage) {
    // On the same stage, so that the inner loop is judged too.
    stage.mayHappenInside(Stage.CALLED_AGAIN, () -> play(subject, stage));
    Referee referee = new Referee(stage, this);
    try {
      new Machine(referee, stage.loop().now())
          .run(host -> stage.require(subject.get().newLoop(host), "newLoop"), script);
      referee.ended("returned from run", true);
    } catch (Machine.Stuck stuck) {
      referee.ended(String.valueOf(stuck.getMessage()), false);
    } catch (OutOfPlace wrong) {
      stage.fault(ORDER, String.valueOf(wrong.getMessage()));
    }
  }

  private static final class OutOfPlace extends Halt {
    OutOfPlace(String sentence) {
      super(sentence);
    }
  }

  /** Records the run on the stage, whose clock it keeps in step with the machine's. */
  private static final class Referee implements Machine.Watcher {
    private static final int SLEEPS_SHOWN = 5;

    private final Stage stage;
    private final Deque<String> toCome = new ArrayDeque<>();
    private final Map<String, String> lanes = new HashMap<>();
    private final Map<String, Runnable> handedOver = new HashMap<>();
    private final Map<Step.Kind, Integer> handedOverOfKind = new EnumMap<>(Step.Kind.class);
    private final Map<String, String> twinOf = new HashMap<>();
    private final Map<String, Runnable> twins = new HashMap<>();
    private final Runnable sameCallback = this::runWhatIsNext;
    private int sleeps;

    Referee(Stage stage, BuildTheLoopScenario scenario) {
      this.stage = stage;
      Arrays.stream(scenario.expected().split(" ")).filter(s -> !s.isEmpty()).forEach(toCome::add);
      nameLanes(scenario.script());
    }

    @Override
    public void takes(Step step) {
      switch (step.kind()) {
        case BUSY -> {
          stage.mark("program", "is busy", step.ms() + " ms");
          Simulate.busy(step.ms());
        }
        case CLEAR -> stage.mark("timeout " + step.name(), "is cleared");
        case TIMEOUT, IO -> stage.mark(step.lane(), "is started", step.ms() + " ms");
        default -> stage.mark(step.lane(), "is queued");
      }
    }

    @Override
    public void runs(Step step, long now) {
      sleeps = 0;
      stage.mark(step.lane(), "runs");
      if (!(step.name() + "@" + now).equals(toCome.peek())) {
        String instead = toCome.isEmpty() ? "nothing more should run" : next() + " should be next";
        throw new OutOfPlace(
            "Your loop ran %s at %d ms, but %s.".formatted(step.lane(), now, instead));
      }
      toCome.remove();
      stage.opening("the first callback runs");
    }

    @Override
    public Runnable handOver(Step step, Runnable callback) {
      handedOver.put(step.name(), callback);
      if (stage.has(Values.EQUAL)) {
        String twin = step.kind() + " " + handedOverOfKind.merge(step.kind(), 1, Integer::sum) % 2;
        twinOf.put(step.name(), twin);
        return twins.computeIfAbsent(twin, same -> () -> runTwin(twin));
      }
      return stage.has(Values.SAME) ? sameCallback : callback;
    }

    /** Each queue is given two objects by turns, so that its order still shows. */
    private void runTwin(String twin) {
      if (!toCome.isEmpty() && !twin.equals(twinOf.get(toCome.element().split("@", 2)[0]))) {
        throw new OutOfPlace(
            "Your loop ran a callback that was handed over more than once, but %s should be next."
                .formatted(next()));
      }
      runWhatIsNext();
    }

    /** When every callback is the same object, only how often and when it runs can be wrong. */
    private void runWhatIsNext() {
      Runnable next = toCome.isEmpty() ? null : handedOver.get(toCome.element().split("@", 2)[0]);
      if (next == null) {
        throw new OutOfPlace("Your loop ran the one callback once too often.");
      }
      next.run();
    }

    @Override
    public void sleeps(long ms) {
      if (++sleeps <= SLEEPS_SHOWN) {
        stage.mark("poll", "sleeps", ms + " ms");
        stage.measure(SLEEPS, sleeps);
      }
      Simulate.busy(ms);
    }

    void ended(String how, boolean returned) {
      if (!toCome.isEmpty()) {
        stage.fault(ORDER, "Still to run: " + next() + ". But your loop " + how + ".");
      } else if (!returned) {
        stage.fault(EXIT, "Nothing was left to wait for, but your loop " + how + ".");
      } else if (sleeps > 0) {
        stage.fault(EXIT, "Nothing was left to wait for, but your loop slept before it returned.");
      }
    }

    private String next() {
      String[] nameAndTime = toCome.element().split("@", 2);
      return lanes.getOrDefault(nameAndTime[0], nameAndTime[0]) + " at " + nameAndTime[1] + " ms";
    }

    private void nameLanes(List<Step> steps) {
      for (Step step : steps) {
        if (step.kind().hasCallback()) {
          lanes.put(step.name(), step.lane());
          nameLanes(step.body());
        }
      }
    }
  }
}
