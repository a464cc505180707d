package sixphase.scenarios.latestonly;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import sixphase.contracts.latestonly.LatestOnlyContract;
import sixphase.kit.Job;
import sixphase.kit.Millis;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.kit.Vocabulary;

/**
 * Typing into search boxes, each with its own guard. The search for request n is the lane "request
 * n". The lane "box n" {@code shows} what onValue gets and {@code reports} what onError gets.
 */
public record LatestOnlyScenario(List<Request> requests) implements Scenario<LatestOnlyContract> {
  private static final int EXTRA_MS = 3;

  /** The requests that may come on top. They are numbered after the planned ones. */
  private enum Extra {
    FIRST(Vocabulary.succeedsAfter(EXTRA_MS)),
    SECOND(Vocabulary.succeedsAfter(EXTRA_MS)),
    INSTANT(Vocabulary.succeedsAtOnce()),
    THROWING(Vocabulary.throwsAtOnce());

    @SuppressWarnings("ImmutableEnumChecker") // A job is a record of constants.
    final Job job;

    Extra(Job job) {
      this.job = job;
    }
  }

  /** A query typed into a box. Requests of the same millisecond are made in one callback. */
  public record Request(int box, @Millis int atMs, String query, Job job) {}

  /** The request with this number. One that comes on top goes into the first box. */
  public Request request(int number) {
    return number < requests.size()
        ? requests.get(number)
        : new Request(0, 0, "one more", Extra.values()[number - requests.size()].job);
  }

  @Override
  public void play(Supplier<LatestOnlyContract> subject, Stage stage) {
    Map<Integer, SearchBox> boxes = new HashMap<>();
    IntFunction<SearchBox> box =
        id -> boxes.computeIfAbsent(id, unused -> new SearchBox(id, subject.get(), stage));
    Map<Integer, List<Runnable>> typing = new TreeMap<>();
    for (int i = 0; i < requests.size(); i++) {
      int number = i;
      Request request = requests.get(number);
      SearchBox target = box.apply(request.box());
      typing
          .computeIfAbsent(request.atMs(), ms -> new ArrayList<>())
          .add(() -> target.type(number, request));
    }
    Consumer<Extra> typeMore =
        extra -> {
          int number = requests.size() + extra.ordinal();
          box.apply(0).type(number, request(number));
        };
    stage.mayHappen("one more request is made", () -> typeMore.accept(Extra.FIRST));
    stage.mayHappen(
        "two more requests are made", () -> List.of(Extra.FIRST, Extra.SECOND).forEach(typeMore));
    stage.mayHappenInside(
        "two more requests are made, the second from inside the first",
        () -> {
          stage.inside(
              "request " + requests.size() + " starts", () -> typeMore.accept(Extra.SECOND));
          typeMore.accept(Extra.FIRST);
        });
    stage.mayHappenInside(
        "a request is made that is answered at once", () -> typeMore.accept(Extra.INSTANT));
    stage.mayHappenInside(
        "a request is made whose search throws", () -> typeMore.accept(Extra.THROWING));
    typing.forEach((ms, keystrokes) -> stage.after(ms, () -> keystrokes.forEach(Runnable::run)));
    stage.after(lastEnd() + EXTRA_MS + 1, stage::lookForLeftovers);
  }

  @Override
  public long horizon() {
    return lastEnd() + 100;
  }

  private long lastEnd() {
    return requests.stream().mapToLong(r -> (long) r.atMs() + r.job().duration()).max().orElse(0);
  }
}
