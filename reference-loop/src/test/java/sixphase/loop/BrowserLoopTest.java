package sixphase.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sixphase.js.Globals.clearInterval;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.queueMicrotask;
import static sixphase.js.Globals.setInterval;
import static sixphase.js.Globals.setTimeout;
import static sixphase.loop.Outputs.inBrowser;
import static sixphase.loop.Outputs.inTurn;
import static sixphase.loop.Outputs.say;
import static sixphase.loop.Outputs.stamp;
import static sixphase.loop.Outputs.throwing;
import static sixphase.sim.Simulate.busy;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import sixphase.js.AbortSignal;
import sixphase.js.Timer;
import sixphase.sim.Button;
import sixphase.sim.Page;
import sixphase.sim.Simulate;

class BrowserLoopTest {
  private final BrowserLoop loop = new BrowserLoop(new VirtualHost());

  @Test
  void theSeventhNestedTimerIsTheFirstToBeClamped() {
    assertThat(inBrowser(() -> chain(8, next -> setTimeout(inTurn(stamp(""), next), 0))))
        .containsExactly("@0", "@0", "@0", "@0", "@0", "@0", "@4", "@8");
  }

  @Test
  void anIntervalKeepsItsBeatAndSkipsWhatItMissed() {
    Runnable script =
        () -> {
          Timer interval = setInterval(stamp("A"), 20);
          setTimeout(() -> busy(100), 30);
          setTimeout(() -> clearInterval(interval), 170);
          setTimeout(setTimeout(stamp("refreshed"), 10)::refresh, 5);
        };

    assertThat(inBrowser(script))
        .containsExactly("refreshed@15", "A@20", "A@130", "A@140", "A@160");
  }

  @Test
  void framesComeBetweenTasksButNotBetweenMicrotasks() {
    loop.withAnimation().withFrameInterval(10);
    loop.run(() -> chain(5, next -> setTimeout(inTurn(() -> busy(6), next), 0)));
    BrowserLoop blocked = new BrowserLoop(new VirtualHost()).withAnimation().withFrameInterval(10);
    blocked.run(() -> chain(5, next -> queueMicrotask(inTurn(() -> busy(6), next))));

    assertThat(loop.frames()).containsExactly(12L, 24L);
    assertThat(blocked.frames()).isEmpty();
  }

  @Test
  void inputWaitsForALongTaskAndThenGoesFirst() {
    Runnable script =
        () -> {
          setTimeout(stamp("timer"), 0);
          Page.inputAfter(10, stamp("key"));
          busy(100);
        };

    assertThat(inBrowser(script)).containsExactly("key@100", "timer@100");
  }

  @Test
  void microtasksRunBetweenListenersOnlyForAUsersClick() {
    loop.onUncaught(error -> log("uncaught"));
    Runnable script =
        () -> {
          Button button = new Button();
          button.addEventListener(() -> queueMicrotask(say("microtask")));
          button.addEventListener(inTurn(say("second"), throwing(new IllegalStateException())));
          button.click();
          button.userClicksAfter(5);
        };

    assertThat(Outputs.of(loop, script))
        .containsExactly("second", "microtask", "uncaught", "microtask", "second", "uncaught");
  }

  @Test
  void ioIsATaskAndTurnsAreCountedAsInNode() {
    Runnable report = () -> log(loop.tracer().phase().label() + " " + loop.turn());
    Runnable script =
        () -> {
          Simulate.io(5, inTurn(() -> loop.atEndOfTurn(report), () -> queueMicrotask(say("then"))));
          setTimeout(report, 9);
          log("timers " + loop.referenced(Queue.TIMER));
        };

    assertThat(Outputs.of(loop, script)).containsExactly("timers 1", "then", "task 2", "task 3");
  }

  @Test
  void aTimeoutSignalFiresButDoesNotCountAsUnfinishedWork() {
    assertThat(inBrowser(() -> AbortSignal.timeout(5).addEventListener(stamp("aborted"))))
        .containsExactly("aborted@5");
    assertThat(new BrowserLoop(new VirtualHost(100)).run(() -> AbortSignal.timeout(500))).isTrue();
    assertThat(new BrowserLoop(new VirtualHost(100)).run(() -> setTimeout(() -> {}, 500)))
        .isFalse();
  }

  @Test
  void starvationSuggestsWhatABrowserHas() {
    BrowserLoop limited = new BrowserLoop(new VirtualHost(), new Limits(100, 1));

    assertThatThrownBy(() -> limited.run(() -> chain(1_000, next -> queueMicrotask(next))))
        .hasMessageContainingAll("microtask queue", "MessageChannel");
  }

  private static void chain(int links, Consumer<Runnable> schedule) {
    if (links > 0) {
      schedule.accept(() -> chain(links - 1, schedule));
    }
  }
}
