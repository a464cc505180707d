package sixphase.scenarios.shared;

import static sixphase.js.Globals.async;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.kit.Errors;
import sixphase.kit.Stage;
import sixphase.loop.trace.SourceLine;

/** Runs a student's tests one after another, up to the first that fails. */
final class Bench {
  /** Simulated time costs nothing, so a test may take a month. */
  static final long LIMIT_MS = 30L * 24 * 60 * 60 * 1_000;

  private static final int FIRST_LOOK_MS = 10_000;

  /** A test that polls for something that never comes would use up the run's budget. */
  private static final int MOST_MACROTASKS = 5_000;

  private final Specimen<?> specimen;
  private final Stage stage;
  private final Deque<Case> waiting = new ArrayDeque<>();
  private String current = "the code that adds the tests";
  private int passed;
  private boolean isOver;

  private record Case(String name, Runnable body) {}

  private record Start(int passed, long time, long turn) {}

  Bench(Specimen<?> specimen, Stage stage) {
    this.specimen = specimen;
    this.stage = stage;
  }

  void run(Consumer<Tests> suite) {
    stage.loop().onUncaught(this::fail);
    stage
        .loop()
        .rejections()
        .onUnhandled(
            error -> fail("a promise was rejected, and had no handler: " + describe(error)));
    try {
      suite.accept((name, body) -> waiting.add(new Case(name, body)));
    } catch (RuntimeException error) {
      fail(error);
    }
    runNext();
  }

  private void runNext() {
    Case test = waiting.poll();
    if (isOver || test == null) {
      end(
          !specimen.isRight(),
          "No test fails on a wrong implementation, which " + specimen.flaw() + ".");
      return;
    }
    current = "the test \"" + test.name() + "\"";
    lookAfter(FIRST_LOOK_MS, new Start(passed, stage.now(), stage.loop().turn()));
    async(() -> runBody(test))
        .thenAccept(
            done -> {
              passed++;
              stage.after(0, this::runNext);
            },
            this::fail);
  }

  private void lookAfter(long ms, Start start) {
    stage.after(
        ms,
        () -> {
          if (passed != start.passed()) {
            return;
          }
          long taken = stage.now() - start.time();
          if (taken >= LIMIT_MS) {
            fail("it never ends");
          } else if (stage.loop().turn() - start.turn() > MOST_MACROTASKS) {
            fail("it has not ended after " + taken + " ms and thousands of macrotasks");
          } else {
            lookAfter(taken, start);
          }
        });
  }

  private void runBody(Case test) {
    try {
      test.body().run();
    } catch (AssertionError error) {
      fail(Errors.describe(error));
    }
  }

  private void fail(RuntimeException error) {
    fail(describe(error));
  }

  private void fail(String why) {
    if (!isOver) {
      stage.mark("a test", "fails", why);
      end(specimen.isRight(), "On a right implementation, " + current + " fails: " + why + ".");
    }
  }

  private void end(boolean isMisjudged, String sentence) {
    if (!isOver) {
      isOver = true;
      if (isMisjudged) {
        stage.fault(BenchScenario.MISJUDGED, sentence);
      }
      // What a test has left running, such as a poll of something that never comes, ends here.
      stage.after(0, stage.loop()::stop);
    }
  }

  private static String describe(RuntimeException error) {
    SourceLine line = SourceLine.of(error.getStackTrace());
    return error instanceof Expect.Unmet
        ? error.getMessage() + (line == null ? "" : " (" + line + ")")
        : Errors.describe(error);
  }
}
