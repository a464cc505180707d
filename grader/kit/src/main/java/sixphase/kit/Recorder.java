package sixphase.kit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sixphase.kit.Moment.Kind;
import sixphase.kit.sandbox.Meter;
import sixphase.loop.EventLoop;

/** Writes down what happens in a run. {@link Stage} adds the simulated work. */
public abstract class Recorder {
  /** The fault of changing what is the caller's: an input, or a result that was handed over. */
  static final String CHANGED = "changed";

  private static final int MAX_MOMENTS = 50_000;
  private static final int MAX_CHARACTERS = 4_000_000;
  private static final int MAX_ASIDES = 500;

  final EventLoop loop;
  final List<Moment> moments = new ArrayList<>();
  final List<Run.Aside> asides = new ArrayList<>();
  final Map<String, Run.Measure> measures = new HashMap<>();

  /** Told of each moment of a traced run. */
  @Nullable Runnable onMoment;

  /** An exception of the scenario's own code, which makes the run worthless. */
  @Nullable Throwable ourFault;

  /** Whether the record is to be read by a person, and so is worth a look into stack traces. */
  boolean explains;

  /** The record that is judged, if this one is only shown beside it. */
  private final @Nullable Recorder judged;

  private final List<Runnable> finalChecks = new ArrayList<>();
  private long origin;
  private long characters;

  Recorder(EventLoop loop, @Nullable Recorder judged) {
    this.loop = loop;
    this.judged = judged;
    this.explains = judged == null || judged.explains;
  }

  /** The milliseconds since the scenario began. */
  public final long now() {
    return loop.host().now() - origin;
  }

  /** Notes an event that takes no time, such as {@code mark("frame", "is painted")}. */
  public final void mark(String lane, String verb) {
    mark(lane, verb, "");
  }

  /** Notes an event with a detail that tests can compare. */
  public final void mark(String lane, String verb, String detail) {
    add(Kind.POINT, lane, verb, detail, List.of());
  }

  /** Notes {@code "<lane> starts"}, which opens a bar in the timeline. */
  public final void start(String lane, String detail) {
    add(Kind.START, lane, "starts", detail, List.of());
  }

  /** Closes the lane's bar with a value. The value is turned into text now. */
  public final <T> void succeed(String lane, String verb, @Nullable T value) {
    add(Kind.SUCCESS, lane, verb, Opaque.textOf(value), List.of());
  }

  /** Closes the lane's bar with an error. */
  public final void fail(String lane, String verb, RuntimeException error) {
    blame(error);
    add(Kind.FAILURE, lane, verb, Errors.describe(error, explains), Errors.names(error));
  }

  /** Notes a mistake that only the scenario can see. {@code hasNoFault(name)} reports it. */
  public final void fault(String name, String sentence) {
    add(Kind.FAULT, name, "fault", sentence, List.of());
  }

  /** Keeps the highest value given under a name, for {@code measuresAtMost}. */
  public final void measure(String name, long value) {
    Run.Measure highest = measures.get(name);
    if (!loop.hasEnded() && (highest == null || value > highest.value())) {
      measures.put(name, new Run.Measure(value, now(), moments.size()));
    }
  }

  final void startTheClock() {
    origin = loop.host().now();
    asides.replaceAll(early -> new Run.Aside(0, early.time() - origin, early.text()));
  }

  final void failByThrowing(String lane, RuntimeException error) {
    String detail = "it throws " + Errors.describe(error) + " instead of returning a promise";
    add(Kind.FAILURE, lane, "fails", detail, Errors.names(error));
  }

  /** A call's result belongs to its caller, so it must still read the same when the run is over. */
  final <T> void fulfil(String lane, T value, Function<T, String> inWords) {
    String text = inWords.apply(value);
    succeed(lane, "fulfils", text);
    if (judged == null) {
      finalChecks.add(() -> checkUnchanged(lane, text, inWords.apply(value)));
    } else {
      use(value);
    }
  }

  final <T> void watchInput(List<T> list) {
    List<T> before = new ArrayList<>(list);
    finalChecks.add(
        () -> {
          if (!list.equals(before)) {
            noteChange("Your code changed the list that it was given. Work on a copy.");
          }
        });
  }

  /** The other caller does as it likes with its own result. */
  private static <T> void use(@Nullable T result) {
    try {
      if (result instanceof Collection<?> collection) {
        collection.add(null);
      } else if (result instanceof Map<?, ?> map) {
        map.put(null, null);
      }
    } catch (RuntimeException unmodifiable) {
      // Then nobody can spoil it.
    }
  }

  final void checkWhatIsTheCallers() {
    finalChecks.forEach(Runnable::run);
  }

  /** Notes whose mistake an error is. */
  final void blame(Throwable error) {
    Recorder record = judged == null ? this : judged;
    if (explains && record.ourFault == null) {
      record.ourFault = Errors.ofTheScenario(error).orElse(null);
    }
  }

  /** Shows a line in the timeline that no rule sees. */
  final void aside(String text) {
    if (asides.size() < MAX_ASIDES && !loop.hasEnded()) {
      asides.add(new Run.Aside(moments.size(), now(), text));
    }
  }

  private void checkUnchanged(String lane, String before, String after) {
    if (!after.equals(before)) {
      noteChange(
          "%s fulfilled with %s, but that object was changed afterwards, to %s."
              .formatted(lane, Text.oneLine(before, 200), Text.oneLine(after, 200)));
    }
  }

  private void noteChange(String sentence) {
    moments.add(moment(Kind.FAULT, CHANGED, "fault", sentence, List.of()));
  }

  private void add(Kind kind, String lane, String verb, String detail, List<String> errors) {
    // The verdict is frozen when the run ends, before suspended functions are unwound.
    if (loop.hasEnded()) {
      return;
    }
    if (moments.size() >= MAX_MOMENTS) {
      throw Meter.stopFor("Your code started work over and over without coming to an end.");
    }
    characters += lane.length() + detail.length();
    if (characters > MAX_CHARACTERS) {
      throw Meter.stopFor("Your code's values and error messages are far too long.");
    }
    Moment moment = moment(kind, lane, verb, detail, errors);
    moments.add(moment);
    if (judged != null && explains && kind != Kind.FAULT) {
      judged.aside("other call: " + moment.event() + (detail.isEmpty() ? "" : ": " + detail));
    } else if (onMoment != null) {
      loop.tracer().note(Text.oneLine((moment.event() + " " + detail).strip(), 200));
      onMoment.run();
    }
  }

  private Moment moment(Kind kind, String lane, String verb, String detail, List<String> errors) {
    return new Moment(moments.size(), now(), loop.turn(), kind, lane, verb, detail, errors);
  }
}
