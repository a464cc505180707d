package sixphase.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static sixphase.js.Globals.clearInterval;
import static sixphase.js.Globals.clearTimeout;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.setInterval;
import static sixphase.js.Globals.setTimeout;
import static sixphase.loop.Outputs.onNode;
import static sixphase.loop.Outputs.say;
import static sixphase.loop.Outputs.stamp;
import static sixphase.sim.Simulate.busy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixphase.js.Timer;

class TimerListsTest {
  @ParameterizedTest
  @ValueSource(doubles = {0, -5, 1.9, Double.NaN, 2147483648.0})
  void anOddDelayBecomesOneMillisecond(double ms) {
    assertThat(onNode(() -> setTimeout(stamp("A"), ms))).containsExactly("A@1");
  }

  @Test
  void overdueTimersRunListByList() {
    Runnable script =
        () -> {
          setTimeout(say("due at 10"), 10);
          setTimeout(say("due at 15"), 15);
          busy(8);
          setTimeout(say("due at 18"), 10);
          busy(20);
        };

    assertThat(onNode(script)).containsExactly("due at 10", "due at 18", "due at 15");
  }

  @Test
  void aListThatTakesANewDeadlineLosesATie() {
    Runnable script =
        () -> {
          setTimeout(() -> setTimeout(stamp("older list"), 10), 10);
          setTimeout(stamp("newer list"), 20);
        };

    assertThat(onNode(script)).containsExactly("newer list@20", "older list@20");
  }

  @Test
  void anIntervalDoesNotCatchUp() {
    Runnable script =
        () -> {
          Timer interval = setInterval(stamp("A"), 20);
          setTimeout(() -> busy(100), 30);
          setTimeout(() -> clearInterval(interval), 160);
        };

    assertThat(onNode(script)).containsExactly("A@20", "A@130", "A@150");
  }

  @Test
  void anUnreferencedTimerFiresOnlyIfTheLoopRunsOn() {
    Runnable script =
        () -> {
          log("" + setTimeout(stamp("early"), 5).unref().hasRef());
          log("" + setTimeout(stamp("referenced again"), 10).unref().ref().hasRef());
          setTimeout(stamp("late"), 15).unref();
        };

    assertThat(onNode(script)).containsExactly("false", "true", "early@5", "referenced again@10");
  }

  @Test
  void refreshPostponesATimerRevivesAFiredOneAndLeavesAClearedOne() {
    Runnable script =
        () -> {
          Timer timer = setTimeout(stamp("A"), 10);
          Timer cleared = setTimeout(stamp("cleared"), 10);
          clearTimeout(cleared);
          setTimeout(timer::refresh, 5);
          setTimeout(timer::refresh, 30);
          setTimeout(cleared::refresh, 30);
        };

    assertThat(onNode(script)).containsExactly("A@15", "A@40");
  }
}
