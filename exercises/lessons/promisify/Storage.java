package sixphase.scenarios.promisify;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sixphase.contracts.promisify.Callback;
import sixphase.kit.HouseRules.Failures;
import sixphase.kit.Stage;
import sixphase.kit.Unclaimed;
import sixphase.scenarios.promisify.PromisifyScenario.Gives;
import sixphase.scenarios.promisify.PromisifyScenario.Read;
import sixphase.scenarios.promisify.PromisifyScenario.Reply;

/** The old library of one run, which reads files and calls back. */
final class Storage {
  private final Stage stage;
  private final Unclaimed<Object> unstarted = new Unclaimed<>();
  private final Map<Integer, Read> reads = new HashMap<>();
  private @Nullable Callback<Object> first;

  Storage(Stage stage) {
    this.stage = stage;
  }

  /** Returns the argument by which that read is known. */
  @Nullable Object expect(Read read, int number) {
    Object file = stage.input(read.file(), number);
    unstarted.add(file, number);
    reads.put(number, read);
    return file;
  }

  void read(@Nullable Object file, Callback<Object> callback) {
    int number = unstarted.claim(file);
    Read read = reads.get(number);
    if (read == null) {
      stage.start("read that nobody asked for", "");
      return;
    }
    first = number == 0 ? callback : first;
    String lane = "read " + number;
    stage.start(lane, read.file());
    if (!read.throwsError()) {
      stage.opening(lane + " starts");
    }
    for (int i = 0; i < read.replies().size(); i++) {
      Reply reply = read.replies().get(i);
      String owner = i == 0 ? lane : "a later reply";
      Runnable callBack = () -> callBack(number, owner, reply.gives(), callback);
      if (reply.ms() == PromisifyScenario.EARLY) {
        callBack.run();
      } else {
        stage.after(reply.ms(), callBack);
      }
    }
    if (read.throwsError()) {
      RuntimeException error =
          stage.has(Failures.SHARED) ? stage.failureOf(lane) : stage.error(lane + "'s exception");
      stage.fail(lane, "throws", error);
      throw error;
    }
  }

  void answerTheFirstRead() {
    if (first != null) {
      callBack(0, "a reply out of turn", Gives.VALUE, first);
    }
  }

  private void callBack(int number, String owner, Gives gives, Callback<Object> callback) {
    String lane = "read " + number;
    boolean hasValue = gives == Gives.VALUE || gives == Gives.ERROR_AND_VALUE;
    Object text = hasValue ? stage.value(owner + "'s text", number) : null;
    if (gives == Gives.VALUE || gives == Gives.NULL) {
      stage.succeed(lane, "calls back", text);
      callback.call(null, text);
    } else {
      RuntimeException error = stage.failureOf(owner);
      stage.fail(lane, hasValue ? "calls back with a value and an error" : "calls back", error);
      callback.call(error, text);
    }
    stage.opening(lane + " calls back");
  }
}
