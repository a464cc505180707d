package course.missingawait;

import static sixphase.js.Globals.*;

import java.time.Duration;
import java.util.List;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    long began = System.nanoTime();
    Promise<Void> stored = server.store(note);
    Timer progress =
        setInterval(
            () -> log("still saving after " + Duration.ofNanos(System.nanoTime() - began)),
            Duration.ofHours(1).toMillis());
    Promise<Void> never = new Promise<>((resolve, reject) -> {});
    return Promise.race(List.of(never, stored))
        .finallyRun(() -> clearInterval(progress))
        .then(done -> new StringBuilder("Save").append('d').toString());
  }
}
