package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import sixphase.contracts.latestonly.LatestOnlyContract;
import sixphase.js.*;

public class LatestOnly implements LatestOnlyContract {
  /** One request. Muting it swaps its receivers for ones that drop the outcome. */
  private static final class Line<R> {
    private final AbortController controller = new AbortController();
    private Consumer<R> valueTo;
    private Consumer<RuntimeException> errorTo;

    Line(Consumer<R> valueTo, Consumer<RuntimeException> errorTo) {
      this.valueTo = valueTo;
      this.errorTo = errorTo;
    }

    void mute() {
      valueTo = value -> System.out.println("dropped a stale value");
      errorTo = error -> System.out.println("dropped a stale error");
      controller.abort(new IllegalStateException("replaced by a newer request"));
    }

    void connect(Promise<R> answer) {
      answer.thenAccept(value -> valueTo.accept(value), error -> errorTo.accept(error));
    }
  }

  @Override
  public <Q, R> Consumer<Q> latestOnly(
      BiFunction<Q, AbortSignal, Promise<R>> search,
      Consumer<R> onValue,
      Consumer<RuntimeException> onError) {
    return new Consumer<Q>() {
      private Optional<Line<R>> newest = Optional.empty();

      @Override
      public void accept(Q query) {
        Line<R> line = new Line<>(onValue, onError);
        Optional<Line<R>> previous = newest;
        newest = Optional.of(line);
        previous.ifPresent(Line::mute);
        Promise<R> answer;
        try {
          answer = search.apply(query, line.controller.signal());
        } catch (RuntimeException thrown) {
          answer = Promise.reject(thrown);
        }
        line.connect(answer);
      }
    };
  }
}
