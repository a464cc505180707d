package sixphase.node;

import static org.assertj.core.api.Assertions.assertThat;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.setTimeout;
import static sixphase.node.Fetch.fetch;
import static sixphase.node.Runs.code;

import java.util.List;
import org.junit.jupiter.api.Test;
import sixphase.js.AbortController;
import sixphase.js.AbortSignal;
import sixphase.sim.SimulatedWorld;
import sixphase.sim.SimulatedWorld.Answer;

class FilesAndFetchTest {
  @Test
  void readsOnlyTheFilesOfItsOwnRun() {
    Runnable reads =
        () -> {
          Fs.readFile("pom.xml", (error, text) -> log(error == null ? text : code(error)));
          Fs.readFile("pom.xml").thenAccept(text -> log(text), error -> log(code(error)));
        };
    Runnable withFile =
        () -> {
          SimulatedWorld.file("pom.xml", "simulated", 7);
          reads.run();
        };

    assertThat(Runs.timed(withFile)).containsExactly("simulated@7", "simulated@7");
    assertThat(Runs.timed(reads)).containsExactly("ENOENT@0", "ENOENT@0");
  }

  @Test
  void theLongestRouteAnswersAndABadStatusStillFulfils() {
    Runnable script =
        () -> {
          SimulatedWorld.route("http://shop.test/", 404, "no such page", 5);
          SimulatedWorld.route("http://shop.test/item/", url -> new Answer(200, url.getPath(), 20));
          AbortSignal signal = new AbortController().signal();
          for (String url : List.of("http://shop.test/item/7", "http://shop.test/x")) {
            fetch(url, signal)
                .thenAccept(
                    reply ->
                        reply
                            .text()
                            .thenAccept(
                                text -> log(reply.status() + " " + reply.ok() + " " + text)));
          }
          setTimeout(() -> log("listeners " + signal.waitingListeners().size()), 30);
        };

    assertThat(Runs.timed(script))
        .containsExactly("404 false no such page@5", "200 true /item/7@20", "listeners 0@30");
  }

  @Test
  void anAbortRejectsAtOnceWithTheReason() {
    Runnable script =
        () -> {
          SimulatedWorld.route("http://slow.test/", 200, "late", 7_200_000);
          AbortSignal signal = AbortSignal.timeout(10);
          fetch("http://slow.test/", signal)
              .catchCompose(
                  error -> {
                    log("reason " + error.equals(signal.reason()));
                    return fetch("http://slow.test/", signal);
                  })
              .catchAccept(error -> log("again " + error.equals(signal.reason())));
        };

    assertThat(Runs.timed(script)).containsExactly("reason true@10", "again true@10");
  }

  @Test
  void noAnswerOrABadUrlRejects() {
    Runnable script =
        () -> {
          fetch("http://nobody.test/")
              .catchAccept(error -> log(error.getMessage() + " " + code(error.getCause())));
          fetch("file:///notes.txt").catchAccept(error -> log(error.getClass().getSimpleName()));
        };

    assertThat(Runs.timed(script)).containsExactly("TypeError@0", "fetch failed ECONNREFUSED@2");
  }
}
