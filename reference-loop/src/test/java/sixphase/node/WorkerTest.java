package sixphase.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;
import static sixphase.js.Globals.log;
import static sixphase.js.Globals.now;
import static sixphase.js.Globals.setInterval;
import static sixphase.js.Globals.setTimeout;
import static sixphase.node.EventEmitter.ERROR;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.loop.LimitExceeded;
import sixphase.sim.Simulate;
import sixphase.sim.SimulatedWorld;

@Timeout(120)
class WorkerTest {
  /** Is busy for as long as each message says, and replies with its own clock. */
  private static Worker<Integer, String> busyWorker() {
    return new Worker<>(
        parent ->
            parent.onMessage(
                ms -> {
                  Simulate.busy(ms);
                  parent.postMessage("done at " + now());
                }));
  }

  private static void logEvents(Worker<?, String> worker) {
    worker.onMessage(text -> log(text));
    worker.on(ERROR, error -> log(String.valueOf(error.getMessage())));
    worker.on(Worker.EXIT, code -> log("exit " + code));
  }

  @Test
  void aBusyWorkerDoesNotDelayTheMainLoop() {
    Runnable script =
        () -> {
          Worker<Integer, String> worker = busyWorker();
          logEvents(worker);
          worker.postMessage(100);
          setTimeout(() -> log("timer"), 30);
          setTimeout(() -> worker.postMessage(10), 40);
          setTimeout(() -> worker.postMessage(10), 200);
          setTimeout(worker::unref, 300);
        };

    assertThat(Runs.timed(script))
        .containsExactly("timer@30", "done at 100@100", "done at 110@110", "done at 210@210");
  }

  @Test
  void aBusyMainLoopDoesNotDelayTheWorker() {
    Runnable script =
        () -> {
          Worker<Integer, String> worker = busyWorker();
          logEvents(worker);
          worker.postMessage(10);
          Simulate.busy(50);
          worker.postMessage(10);
          Simulate.busy(50);
          setTimeout(worker::unref, 1);
        };

    assertThat(Runs.timed(script)).containsExactly("done at 10@100", "done at 60@100");
  }

  @Test
  void terminatingDropsTheWorkUnderWay() {
    Runnable script =
        () -> {
          Worker<Integer, String> worker = busyWorker();
          logEvents(worker);
          worker.postMessage(100);
          setTimeout(worker::terminate, 30);
          setTimeout(() -> log("later"), 200);
        };

    assertThat(Runs.timed(script)).containsExactly("exit 1@30", "later@200");
  }

  @Test
  void aWorkerSharesTheFilesAndMayAwaitAndStartWorkers() {
    Runnable script =
        () -> {
          SimulatedWorld.file("cost", "20", 5);
          logEvents(
              new Worker<Void, String>(
                  parent ->
                      async(
                          () -> {
                            Worker<Integer, String> inner = busyWorker();
                            inner.onMessage(parent::postMessage);
                            inner.onMessage(text -> inner.terminate());
                            inner.postMessage(Integer.valueOf(await(Fs.readFile("cost"))));
                          })));
        };

    assertThat(Runs.timed(script)).containsExactly("done at 25@25", "exit 0@25");
  }

  @ParameterizedTest
  @EnumSource
  void messagesAndOutputComeBeforeTheExit(Runs host) {
    Runnable script =
        () ->
            logEvents(
                new Worker<Void, String>(
                    parent -> {
                      parent.postMessage("first");
                      Simulate.io(3, () -> log("printed"));
                    }));

    assertThat(host.output(script)).containsExactly("first", "printed", "exit 0");
  }

  @ParameterizedTest
  @EnumSource
  void touchingTheParentsLoopEndsTheWorkerWithAClearError(Runs host) {
    Runnable script =
        () -> {
          Deferred<String> shared = Promise.withResolvers();
          logEvents(new Worker<Void, String>(parent -> shared.resolve("directly")));
        };

    assertThat(host.output(script))
        .satisfiesExactly(
            error -> assertThat(error).contains("touched an event loop that it does not run"),
            exit -> assertThat(exit).isEqualTo("exit 1"));
  }

  @ParameterizedTest
  @EnumSource
  void terminateEndsAWorkerThatWouldRunForever(Runs host) {
    Runnable script =
        () -> {
          Worker<String, String> worker =
              new Worker<String, String>(
                      parent -> {
                        setInterval(() -> {}, 2);
                        parent.onMessage(parent::postMessage);
                      })
                  .ref();
          logEvents(worker);
          worker.onMessage(text -> worker.terminate().thenAccept(code -> log("code " + code)));
          worker.postMessage("echo");
          busyWorker().terminate();
        };

    assertThat(host.output(script)).containsExactly("echo", "exit 1", "code 1");
  }

  @ParameterizedTest
  @EnumSource
  void aFatalErrorInAWorkerEndsTheRun(Runs host) {
    Runnable script =
        () ->
            logEvents(
                new Worker<Void, String>(
                    parent -> {
                      throw new StackOverflowError();
                    }));

    assertThatThrownBy(() -> host.output(script)).isInstanceOf(StackOverflowError.class);
  }

  @Test
  void simulatedWorkersAreCounted() {
    Runnable script =
        () -> {
          for (int i = 0; i < 33; i++) {
            busyWorker();
          }
        };

    assertThatThrownBy(() -> Runs.timed(script))
        .isInstanceOf(LimitExceeded.class)
        .hasMessageContaining("32 workers");
  }
}
