package sixphase.scenarios.starvation;

import java.util.function.Supplier;
import sixphase.contracts.starvation.StarvationContract;
import sixphase.js.Globals;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.node.EventEmitter;

/** Opens "mailer 0", "mailer 1" and so on, and listens to each, while some I/O is ready to run. */
public record OpenScenario(Caller caller, int mailers) implements Scenario<StarvationContract> {
  /** Where {@code open} is called from. */
  public enum Caller {
    SCRIPT,
    MICROTASK,
    IO_CALLBACK
  }

  @Override
  public void play(Supplier<StarvationContract> subject, Stage stage) {
    StarvationContract starvation = subject.get();
    stage.mayHappen(
        "one more mailer is opened", () -> open(starvation, "mailer " + mailers, stage));
    Runnable openAll =
        () -> {
          for (int i = 0; i < mailers; i++) {
            open(starvation, "mailer " + i, stage);
          }
        };
    switch (caller) {
      case SCRIPT -> openAll.run();
      case MICROTASK -> Globals.queueMicrotask(openAll);
      case IO_CALLBACK -> stage.after(0, openAll);
    }
    stage.after(0, () -> stage.mark("request", "is served"));
  }

  private static void open(StarvationContract starvation, String lane, Stage stage) {
    EventEmitter mailer = starvation.open();
    if (mailer == null) {
      stage.mark(lane, "is null");
      return;
    }
    stage.mark(lane, "gets a listener");
    // Somebody else listens too.
    mailer.on(StarvationContract.READY, () -> {});
    mailer.on(
        StarvationContract.READY,
        () -> {
          stage.mark(lane, "is heard to be ready");
          stage.opening(lane + " is heard to be ready");
        });
  }
}
