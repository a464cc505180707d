package sixphase.js;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.sleep;
import static sixphase.js.PromiseTest.outcome;
import static sixphase.loop.Outputs.onNode;
import static sixphase.loop.Outputs.say;
import static sixphase.loop.Outputs.throwing;

import org.junit.jupiter.api.Test;
import sixphase.loop.NodeLoop;
import sixphase.loop.Outputs;
import sixphase.loop.VirtualHost;

class AbortSignalTest {
  @Test
  void dependantsAreMarkedFirstAndToldLast() {
    Runnable script =
        () -> {
          AbortController controller = new AbortController();
          AbortSignal combined = AbortSignal.any(AbortSignal.any(controller.signal()));
          combined.addEventListener(say("dependant"));
          controller.signal().addEventListener(() -> log("source sees " + combined.aborted()));
          log("waiting " + controller.signal().waitingListeners().size());
          controller.abort();
          controller.abort(new TypeError("second"));
          combined.addEventListener(say("too late"));
          log(combined.reason().getMessage());
        };

    assertThat(onNode(script))
        .containsExactly("waiting 2", "source sees true", "dependant", "The operation was aborted");
  }

  @Test
  void aThrowingListenerStopsNothingAndARemovedOneIsSkipped() {
    NodeLoop loop = new NodeLoop(new VirtualHost());
    loop.onUncaught(error -> log("uncaught"));
    Runnable script =
        () -> {
          AbortController controller = new AbortController();
          AbortSignal signal = controller.signal();
          Runnable removed = say("removed");
          signal.addEventListener(throwing(new TypeError("boom")));
          signal.addEventListener(() -> signal.removeEventListener(removed));
          signal.addEventListener(removed);
          signal.addEventListener(say("last"));
          controller.abort();
        };

    assertThat(Outputs.of(loop, script)).containsExactly("last", "uncaught");
  }

  @Test
  void anyAdoptsTheReasonOfASignalAlreadyAborted() {
    RuntimeException reason = new TypeError("why");

    assertThatThrownBy(
            () -> onNode(() -> AbortSignal.any(AbortSignal.abort(reason)).throwIfAborted()))
        .hasCause(reason);
  }

  @Test
  void aTimeoutSignalKeepsNoLoopAlive() {
    assertThat(onNode(() -> AbortSignal.timeout(5).addEventListener(say("aborted")))).isEmpty();
  }

  @Test
  void aSleepWrapsTheReasonInAnAbortError() {
    assertThat(outcome(() -> sleep(50, AbortSignal.timeout(5)).then(v -> v, e -> e.getCause())))
        .isEqualTo("sixphase.js.TimeoutError: The operation timed out@5");
    assertThat(outcome(() -> sleep(50, AbortSignal.abort(new TimeoutError()))))
        .isEqualTo("!The operation was aborted@0");
  }

  @Test
  void aSleepLeavesNoListenerBehind() {
    assertThat(
            outcome(
                () -> {
                  AbortSignal signal = new AbortController().signal();
                  return sleep(5, signal).then(woken -> signal.waitingListeners());
                }))
        .isEqualTo("[]@5");
  }
}
