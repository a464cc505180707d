package sixphase.js;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.sleep;
import static sixphase.loop.Outputs.inTurn;
import static sixphase.loop.Outputs.onNode;
import static sixphase.loop.Outputs.say;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sixphase.loop.LimitExceeded;
import sixphase.loop.Limits;
import sixphase.loop.NodeLoop;
import sixphase.loop.Outputs;
import sixphase.loop.VirtualHost;

class AwaitTest {
  private static final Runnable WAIT_FOREVER = () -> await(Promise.withResolvers().promise());

  @Test
  void functionsStartAtOnceAndTakeTurnsAtEachAwait() {
    Runnable pause = () -> await(Promise.resolve());
    Runnable script =
        () -> {
          async(inTurn(say("a1"), pause, say("a2"), pause, say("a3")));
          async(inTurn(say("b1"), pause, say("b2")));
          log("script");
        };

    assertThat(onNode(script)).containsExactly("a1", "b1", "script", "a2", "b2", "a3");
  }

  @Test
  void awaitThrowsTheRejectionAndAThrowRejects() {
    RuntimeException boom = new TypeError("boom");
    Runnable script =
        () ->
            async(() -> await(async(() -> await(Promise.<String>reject(boom)))))
                .catchAccept(error -> log("" + (error == boom)));

    assertThat(onNode(script)).containsExactly("true");
  }

  @Test
  void awaitOutsideAnAsyncFunctionSaysWhereItBelongs() {
    assertThatThrownBy(() -> onNode(() -> await(sleep(1))))
        .hasMessageContaining("only inside async");
  }

  @Test
  void aFunctionStillWaitingAtTheEndIsUnwoundSilently() {
    List<String> unwound = new ArrayList<>();
    Runnable body =
        () -> {
          try {
            WAIT_FOREVER.run();
          } finally {
            log("finally");
            unwound.add("first");
            try {
              await(sleep(1));
            } finally {
              unwound.add("second");
            }
          }
        };

    assertThat(onNode(() -> async(body))).isEmpty();
    assertThat(unwound).containsExactly("first", "second");
  }

  @Test
  void noThreadIsStillInTheProgramAfterARunThatFailed() {
    List<Thread> threads = new ArrayList<>();
    Runnable body = inTurn(() -> threads.add(Thread.currentThread()), WAIT_FOREVER);
    NodeLoop loop = new NodeLoop(new VirtualHost(), new Limits(100, 2));

    assertThatThrownBy(
            () -> Outputs.of(loop, () -> async(inTurn(() -> async(body), () -> async(body)))))
        .isInstanceOf(LimitExceeded.class)
        .hasMessageContaining("More than 2 async functions");
    assertThat(threads).hasSize(1);
    assertThat(threads.get(0).isDaemon()).isTrue();
    assertThat(threads.get(0).getStackTrace())
        .noneMatch(frame -> frame.getClassName().startsWith("sixphase.js."));
  }
}
