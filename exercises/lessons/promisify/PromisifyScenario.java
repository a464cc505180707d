package sixphase.scenarios.promisify;

import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.Promise;
import sixphase.kit.Job;
import sixphase.kit.Millis;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;

/**
 * Wraps an old function that reads files, and calls the wrapper once for each read. The promise of
 * read n is the lane "call n", and the old function's work on it is "read n".
 */
public record PromisifyScenario(List<Read> reads) implements Scenario<PromisifyContract> {
  /** The time of a reply that comes before the old function returns. */
  public static final int EARLY = Job.AT_ONCE;

  /** One read: its replies, and whether the old function throws after the early ones. */
  public record Read(String file, List<Reply> replies, boolean throwsError) {}

  /** One call of the callback, {@code ms} after the read starts, or {@link #EARLY}. */
  public record Reply(Gives gives, @Millis int ms) {}

  /** What the callback is given. */
  public enum Gives {
    VALUE,
    NULL,
    ERROR,
    ERROR_AND_VALUE
  }

  @Override
  public void play(Supplier<PromisifyContract> subject, Stage stage) {
    Storage storage = new Storage(stage);
    Function<Object, Promise<Object>> wrapper =
        stage.require(subject.get().promisify(storage::read), "promisify");
    ObjIntConsumer<Read> call =
        (read, number) -> {
          Object file = storage.expect(read, number);
          stage.call("call " + number, String.valueOf(file), () -> wrapper.apply(file));
        };
    // A read that comes on top repeats the first file.
    String file = reads.get(0).file();
    Read slow = new Read(file, List.of(new Reply(Gives.VALUE, 1)), false);
    stage.mayHappen("the wrapper is called once more", () -> call.accept(slow, reads.size()));
    stage.mayHappenInside(
        "the wrapper is called for a read that throws",
        () -> call.accept(new Read(file, List.of(), true), reads.size()));
    stage.mayHappenInside(
        "the wrapper is called twice, the second time from inside the first",
        () -> {
          stage.inside(
              "read " + reads.size() + " starts", () -> call.accept(slow, reads.size() + 1));
          call.accept(slow, reads.size());
        });
    stage.mayHappenInside("the first read calls back out of turn", storage::answerTheFirstRead);
    IntStream.range(0, reads.size()).forEach(number -> call.accept(reads.get(number), number));
  }

  @Override
  public long horizon() {
    return 100L
        + reads.stream()
            .flatMap(read -> read.replies().stream())
            .mapToInt(Reply::ms)
            .max()
            .orElse(0);
  }
}
