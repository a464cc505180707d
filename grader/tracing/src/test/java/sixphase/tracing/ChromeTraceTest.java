package sixphase.tracing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChromeTraceTest {
  private static List<Event> events;

  private record TraceFile(String displayTimeUnit, List<Event> traceEvents) {}

  private record Event(
      String name,
      String cat,
      String ph,
      int pid,
      int tid,
      double ts,
      double dur,
      int id,
      String s,
      String bp,
      Map<String, String> args) {
    boolean holds(Event other) {
      return ts <= other.ts && other.ts + other.dur <= ts + dur;
    }

    boolean isApartFrom(Event other) {
      return ts + dur <= other.ts || other.ts + other.dur <= ts;
    }
  }

  @BeforeAll
  static void traceTheStorm(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("storm.json");
    Traced.example("MicrotaskStorm.java", "--chrome", file.toString());
    events = new JsonMapper().readValue(file.toFile(), TraceFile.class).traceEvents();
  }

  @Test
  void slicesHaveWidthAndNest() {
    List<Event> slices = onTheLoop("X");

    assertThat(slices).hasSizeGreaterThan(22).allMatch(slice -> slice.dur() > 0);
    for (Event one : slices) {
      assertThat(slices).allMatch(two -> one.holds(two) || two.holds(one) || one.isApartFrom(two));
    }
  }

  @Test
  void timesAreMicrosecondsInsideTheRightMillisecond() {
    Event timer = named("setTimeout");

    assertThat(timer.ts()).isBetween(100_000.0, 100_999.0);
    assertThat(timer.args()).containsEntry("source", "MicrotaskStorm.java:10");
    assertThat(timer.holds(named("timer"))).isTrue();
    assertThat(named("microtask storm").dur()).isBetween(94_000.0, 96_000.0);
  }

  @Test
  void anArrowLeadsFromTheScriptToItsTimer() {
    Event start = onTheLoop("s").stream().filter(flow -> flow.id() == 2).findAny().orElseThrow();
    Event end = onTheLoop("f").stream().filter(flow -> flow.id() == 2).findAny().orElseThrow();

    assertThat(named("CommonJS script").holds(start)).isTrue();
    assertThat(named("setTimeout").holds(end)).isTrue();
    assertThat(end.bp()).isEqualTo("e");
  }

  private static List<Event> onTheLoop(String type) {
    return events.stream().filter(event -> event.tid() == 1 && event.ph().equals(type)).toList();
  }

  private static Event named(String name) {
    return events.stream().filter(event -> event.name().equals(name)).findFirst().orElseThrow();
  }
}
