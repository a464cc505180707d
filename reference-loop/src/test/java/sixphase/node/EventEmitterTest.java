package sixphase.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class EventEmitterTest {
  private static final Event<String> LINE = new Event<>("line");
  private static final Event<Void> READY = new Event<>("ready");

  private final EventEmitter emitter = new EventEmitter();
  private final List<String> heard = new ArrayList<>();

  @Test
  void callsTheListenersOfThatMomentInOrder() {
    Consumer<String> second = line -> heard.add("second " + line);
    emitter.once(
        LINE,
        line -> {
          heard.add("first " + line);
          emitter.off(LINE, second);
          emitter.on(LINE, later -> heard.add("third " + later));
        });
    emitter.on(LINE, second);

    emitter.emit(LINE, "a");
    emitter.emit(LINE, "b");

    assertThat(heard).containsExactly("first a", "second a", "third b");
  }

  @Test
  void onceHoldsWhenAListenerEmitsAgain() {
    emitter.once(READY, () -> emitter.emit(READY));
    emitter.once(READY, () -> heard.add("ready"));

    assertThat(emitter.emit(READY)).isTrue();
    assertThat(emitter.emit(READY)).isFalse();
    assertThat(heard).containsExactly("ready");
  }

  @Test
  void offRemovesOneRegistration() {
    Runnable listener = () -> heard.add("ready");
    emitter.on(READY, listener);
    emitter.on(READY, listener);

    emitter.off(READY, listener);
    emitter.off(READY, () -> {});

    assertThat(emitter.listenerCount(READY)).isOne();
    assertThat(READY).hasToString("ready");
  }

  @Test
  void anErrorWithoutAListenerIsThrown() {
    RuntimeException error = new IllegalStateException();

    assertThatThrownBy(() -> emitter.emit(EventEmitter.ERROR, error)).isSameAs(error);
  }
}
