package sixphase.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sixphase.browser.Browser.cancelAnimationFrame;
import static sixphase.browser.Browser.cancelIdleCallback;
import static sixphase.browser.Browser.hasIdleCallbacks;
import static sixphase.browser.Browser.importModule;
import static sixphase.browser.Browser.requestAnimationFrame;
import static sixphase.browser.Browser.requestIdleCallback;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.now;
import static sixphase.js.Globals.queueMicrotask;
import static sixphase.js.Globals.setTimeout;
import static sixphase.loop.Outputs.inBrowser;
import static sixphase.loop.Outputs.inTurn;
import static sixphase.loop.Outputs.onNode;
import static sixphase.loop.Outputs.say;
import static sixphase.loop.Outputs.stamp;
import static sixphase.sim.Simulate.busy;

import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import sixphase.js.Node;
import sixphase.js.TypeError;
import sixphase.loop.BrowserLoop;
import sixphase.loop.Outputs;
import sixphase.loop.VirtualHost;
import sixphase.sim.Page;

class BrowserTest {
  private static final Consumer<IdleDeadline> REPORT =
      deadline ->
          log(
              (deadline.didTimeout() ? "forced " : "idle ")
                  + deadline.timeRemaining()
                  + "@"
                  + now());

  private final BrowserLoop loop = new BrowserLoop(new VirtualHost());

  @Test
  void aFrameRunsItsCallbacksThenPaints() {
    Runnable script =
        () -> {
          Page.change(stamp("paint"));
          requestAnimationFrame(
              () -> {
                queueMicrotask(say("microtask"));
                requestAnimationFrame(stamp("next frame"));
                busy(3);
              });
          requestAnimationFrame(time -> log("began at " + time));
          cancelAnimationFrame(requestAnimationFrame(say("cancelled")));
        };

    assertThat(Outputs.of(loop, script))
        .containsExactly("microtask", "began at 16", "paint@19", "next frame@32");
    assertThat(loop.frames()).containsExactly(19L, 32L);
  }

  @Test
  void idleTimeEndsAtFiftyMillisecondsOrTheNextTimerOrFrame() {
    Runnable idle = () -> requestIdleCallback(REPORT);

    assertThat(inBrowser(idle)).containsExactly("idle 50@0");
    assertThat(inBrowser(inTurn(idle, () -> setTimeout(() -> {}, 7)))).containsExactly("idle 7@0");
    assertThat(inBrowser(inTurn(idle, () -> Page.change(() -> {})))).containsExactly("idle 16@0");
  }

  @Test
  void idleCallbacksShareAPeriodButANewOneWaitsForTheNext() {
    Runnable script =
        () -> {
          requestIdleCallback(
              deadline -> inTurn(() -> requestIdleCallback(REPORT), () -> busy(20)).run());
          requestIdleCallback(REPORT);
          cancelIdleCallback(requestIdleCallback(REPORT));
        };

    assertThat(inBrowser(script)).containsExactly("idle 30@20", "idle 50@50");
  }

  @Test
  void aTimeoutForcesAnIdleCallbackAndIsForgottenOnceItRan() {
    Runnable overdue = inTurn(() -> requestIdleCallback(REPORT, 10), () -> busy(30));

    assertThat(inBrowser(overdue)).containsExactly("forced 0@30");
    assertThat(Outputs.of(loop, () -> requestIdleCallback(REPORT, 500)))
        .containsExactly("idle 50@0");
    assertThat(loop.host().now()).isZero();
  }

  @Test
  void aMissingFunctionSaysWhoLacksIt() {
    assertThat(Outputs.of(loop.withoutIdleCallbacks(), () -> log("" + hasIdleCallbacks())))
        .containsExactly("false");
    assertThatThrownBy(
            () ->
                new BrowserLoop(new VirtualHost())
                    .withoutIdleCallbacks()
                    .run(() -> requestIdleCallback(REPORT)))
        .hasCauseInstanceOf(TypeError.class)
        .hasMessageContaining("hasIdleCallbacks()");
    assertThatThrownBy(() -> inBrowser(() -> Node.nextTick(() -> {})))
        .hasMessageContaining("a browser does not have it");
    assertThatThrownBy(() -> onNode(() -> requestAnimationFrame(() -> {})))
        .hasMessageContaining("Node does not have it");
  }

  @Test
  void messagesWaitForAHandlerAndStopAtAClosedPort() {
    Runnable script =
        () -> {
          MessageChannel<String> channel = new MessageChannel<>();
          channel.port2().postMessage("early");
          setTimeout(() -> channel.port1().onMessage(text -> stamp(text).run()), 5);
          setTimeout(() -> channel.port2().postMessage("sent before closing"), 9);
          setTimeout(channel.port2()::close, 9);
          setTimeout(() -> channel.port2().postMessage("lost"), 20);
        };

    assertThat(inBrowser(script)).containsExactly("early@5", "sent before closing@9");
  }

  @Test
  void importsShareADownloadAndAFailedOneCanBeRetried() {
    Supplier<String> offline =
        () -> {
          throw new IllegalStateException("offline");
        };
    ArrayDeque<Supplier<String>> downloads = new ArrayDeque<>(List.of(offline, () -> "chart"));
    loop.modules().define("chart.js", 30, () -> downloads.remove().get());
    Runnable load = () -> logImport("chart.js", String.class);

    assertThat(
            Outputs.of(
                loop, inTurn(load, load, () -> setTimeout(load, 40), () -> setTimeout(load, 90))))
        .containsExactly(
            "Failed to import chart.js: offline@30",
            "Failed to import chart.js: offline@30",
            "chart@70",
            "chart@90");
    assertThat(loop.modules().importsOf("chart.js")).isEqualTo(4);
  }

  @Test
  void anImportOfTheWrongNameOrTypeRejects() {
    loop.modules().define("chart.js", 1, () -> "chart");
    Runnable script =
        inTurn(() -> logImport("cart.js", String.class), () -> logImport("chart.js", Long.class));

    assertThat(Outputs.of(loop, script))
        .containsExactly(
            "Failed to import cart.js: there is no such module@0",
            "Failed to import chart.js: it does not export a Long@1");
  }

  private static void logImport(String specifier, Class<?> type) {
    importModule(specifier, type)
        .thenAccept(module -> stamp("" + module).run(), error -> stamp(error.getMessage()).run());
  }
}
