package sixphase.node;

import static org.assertj.core.api.Assertions.assertThat;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.queueMicrotask;
import static sixphase.js.Globals.setTimeout;
import static sixphase.js.Node.setImmediate;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
class MessageChannelTest {
  @ParameterizedTest
  @EnumSource
  void messagesWaitForAListenerAndEachGetsItsOwnDrain(Runs host) {
    Runnable script =
        () -> {
          MessageChannel<String> channel = new MessageChannel<>();
          channel.port1().postMessage("a");
          channel.port1().postMessage("b");
          channel.port1().close();
          channel.port1().postMessage("dropped");
          channel.port2().onClose(() -> log("closed in " + Runs.phase()));
          setTimeout(
              () ->
                  channel
                      .port2()
                      .onMessage(
                          text -> {
                            log(text + " in " + Runs.phase());
                            queueMicrotask(() -> log("after " + text));
                          }),
              3);
        };

    assertThat(host.output(script))
        .containsExactly("a in poll", "after a", "b in poll", "after b", "closed in close");
  }

  @ParameterizedTest
  @EnumSource
  void aThousandChainedMessagesRunBeforeAnImmediate(Runs host) {
    AtomicInteger count = new AtomicInteger();
    Runnable script =
        () -> {
          MessageChannel<Integer> channel = new MessageChannel<>();
          channel
              .port1()
              .onMessage(
                  number -> {
                    count.set(number);
                    if (number < 2_500) {
                      channel.port2().postMessage(number + 1);
                    } else {
                      channel.port2().close();
                    }
                  });
          channel.port2().postMessage(1);
          setImmediate(() -> log("immediate after " + count));
        };

    assertThat(host.output(script)).containsExactly("immediate after 1000");
    assertThat(count).hasValue(2_500);
  }
}
