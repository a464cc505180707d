package sixphase.js;

import static org.assertj.core.api.Assertions.assertThat;
import static sixphase.js.Globals.async;
import static sixphase.js.Globals.asyncCompose;
import static sixphase.js.Globals.await;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.now;
import static sixphase.js.Globals.queueMicrotask;
import static sixphase.js.Globals.setTimeout;
import static sixphase.js.Globals.sleep;
import static sixphase.loop.Outputs.onNode;
import static sixphase.loop.Outputs.throwing;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PromiseTest {
  private static final RuntimeException BOOM = new TypeError("boom");

  private int round;

  @Test
  void eachExpressionTakesAsManyMicrotasksAsInV8() {
    assertThat(roundOf(Promise::resolve)).isEqualTo(1);
    assertThat(roundOf(() -> async(() -> 1))).isEqualTo(1);
    assertThat(roundOf(() -> Promise.all(List.of()))).isEqualTo(1);
    assertThat(roundOf(() -> Promise.any(List.of()))).isEqualTo(1);
    assertThat(roundOf(() -> Promise.resolve(1).catchError(error -> 2))).isEqualTo(2);
    assertThat(roundOf(() -> async(() -> await(Promise.resolve(1))))).isEqualTo(2);
    assertThat(roundOf(() -> Promise.resolve().finallyRun(throwing(BOOM)))).isEqualTo(2);
    assertThat(roundOf(() -> Promise.race(List.of(Promise.resolve())))).isEqualTo(2);
    assertThat(roundOf(() -> asyncCompose(Promise::resolve))).isEqualTo(3);
    assertThat(roundOf(() -> Promise.resolve(1).thenCompose(Promise::resolve))).isEqualTo(4);
    assertThat(roundOf(() -> Promise.resolve().finallyRun(() -> {}))).isEqualTo(4);
  }

  @Test
  void anAbortedSleepRejectsInTheSixthMicrotask() {
    Supplier<Promise<?>> aborted =
        () -> {
          AbortController controller = new AbortController();
          Promise<Void> sleep = sleep(10, controller.signal());
          controller.abort();
          return sleep;
        };

    assertThat(roundOf(aborted)).isEqualTo(6);
  }

  @Test
  void onlyTheFirstOutcomeCounts() {
    assertThat(
            outcome(
                () ->
                    new Promise<String>(
                        (resolve, reject) -> {
                          resolve.accept("first");
                          resolve.accept("second");
                          throw BOOM;
                        })))
        .isEqualTo("first@0");
  }

  @Test
  void handlersRecoverFromErrorsOrPassThemOn() {
    Supplier<Promise<String>> failed = () -> Promise.reject(BOOM);

    assertThat(outcome(() -> failed.get().then(value -> "skipped"))).isEqualTo("!boom@0");
    assertThat(outcome(() -> failed.get().then(value -> 1, error -> 2))).isEqualTo("2@0");
    assertThat(outcome(() -> failed.get().catchError(error -> "mended"))).isEqualTo("mended@0");
    assertThat(outcome(() -> failed.get().catchCompose(error -> after(5, "a")))).isEqualTo("a@5");
    assertThat(outcome(() -> failed.get().thenCompose(v -> after(1, "a"), e -> after(2, "b"))))
        .isEqualTo("b@2");
    assertThat(outcome(() -> failed.get().finallyCompose(() -> sleep(7)))).isEqualTo("!boom@7");
    assertThat(outcome(() -> Promise.attempt(() -> null))).contains("expected a promise");
  }

  @Test
  void combinatorsKeepTheInputOrder() {
    assertThat(outcome(() -> Promise.all(List.of(after(9, "a"), after(1, "b")))))
        .isEqualTo("[a, b]@9");
    assertThat(outcome(() -> Promise.all(List.of(after(9, "a"), failAfter(1, "b")))))
        .isEqualTo("!b@1");
    assertThat(outcome(() -> Promise.any(List.of(after(9, "a"), failAfter(1, "b")))))
        .isEqualTo("a@9");
    assertThat(outcome(() -> Promise.race(List.of(after(9, "a"), failAfter(1, "b")))))
        .isEqualTo("!b@1");
    assertThat(outcome(() -> Promise.allSettled(List.of(after(9, "a"), failAfter(1, "b")))))
        .isEqualTo("[Fulfilled[value=a], Rejected[reason=sixphase.js.TypeError: b]]@9");
    assertThat(
            outcome(
                () ->
                    Promise.<Object>any(List.of(failAfter(9, "a"), failAfter(1, "b")))
                        .catchError(error -> ((AggregateError) error).errors())))
        .isEqualTo("[sixphase.js.TypeError: a, sixphase.js.TypeError: b]@9");
  }

  @Test
  void aPromiseResolvedWithItselfRejects() {
    Supplier<Promise<?>> circular =
        () -> {
          Deferred<String> deferred = Promise.withResolvers();
          deferred.resolveWith(deferred.promise());
          return deferred.promise();
        };

    assertThat(outcome(circular)).isEqualTo("!A promise cannot be resolved with itself.@0");
  }

  @Test
  void handlersRunInTheOrderTheyWereAdded() {
    Runnable script =
        () -> {
          Promise<String> promise = after(1, "done");
          List.of("a", "b", "c").forEach(name -> promise.thenRun(() -> log(name)));
          log(promise.toString());
          setTimeout(() -> log(promise.toString()), 5);
        };

    assertThat(onNode(script))
        .containsExactly("Promise { <pending> }", "a", "b", "c", "Promise { done }");
  }

  /** In which round of microtasks a handler on the promise runs. */
  private int roundOf(Supplier<Promise<?>> expression) {
    Runnable script =
        () -> {
          round = 0;
          queueMicrotask(this::countRounds);
          expression.get().thenAccept(value -> log("" + round), error -> log("" + round));
        };
    return Integer.parseInt(onNode(script).get(0));
  }

  private void countRounds() {
    if (++round < 10) {
      queueMicrotask(this::countRounds);
    }
  }

  /** The value or, after "!", the error's message; then the time. */
  static String outcome(Supplier<Promise<?>> expression) {
    Runnable script =
        () ->
            expression
                .get()
                .thenAccept(
                    value -> log(value + "@" + now()),
                    error -> log("!" + error.getMessage() + "@" + now()));
    return String.join(" ", onNode(script));
  }

  private static Promise<String> after(long ms, String value) {
    return sleep(ms).then(woken -> value);
  }

  private static Promise<String> failAfter(long ms, String message) {
    return sleep(ms).thenCompose(woken -> Promise.reject(new TypeError(message)));
  }
}
