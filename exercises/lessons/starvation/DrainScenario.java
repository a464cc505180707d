package sixphase.scenarios.starvation;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import sixphase.contracts.starvation.StarvationContract;
import sixphase.kit.HouseRules.Values;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.kit.Unclaimed;
import sixphase.sim.Simulate;

/**
 * One call of {@code drain} on a server that gets requests all the time. Mail n is "mail n".
 *
 * @param slowRequests how many of the first requests block the loop, each in a turn of its own
 */
public record DrainScenario(List<Mail> mails, int slowRequests)
    implements Scenario<StarvationContract> {
  public static final int SLOW_REQUEST_MS = 12;

  /** The fault of a drain that sends nothing for as long as other code keeps the loop busy. */
  public static final String STALLED = "stalled";

  /** The measure of how late an I/O callback ran. */
  public static final String WAIT = "ms that a request waited";

  /** The fault of a promise that fulfils while the outbox holds mail. */
  public static final String NOT_EMPTY = "outbox";

  public DrainScenario(List<Mail> mails) {
    this(mails, 0);
  }

  /** A mail whose sending blocks the loop for {@code ms}. */
  public record Mail(int ms, Fate fate) {}

  /** What comes of sending a mail. */
  public enum Fate {
    SENT,
    /** It is sent, and a receipt that takes 1 ms joins the outbox under the next free number. */
    ADDS_A_RECEIPT,
    /** It is sent, and a dozen receipts join the outbox. */
    ADDS_A_DOZEN,
    THROWS,
    /** It is sent, and so is a mail that it adds, which adds another: {@code ms} of them in all. */
    STARTS_A_CHAIN
  }

  @Override
  public void play(Supplier<StarvationContract> subject, Stage stage) {
    new Shop(mails, slowRequests, stage).drainWith(subject.get());
  }

  @Override
  public long horizon() {
    return 20
        + (long) slowRequests * SLOW_REQUEST_MS
        + mails.stream()
            .mapToLong(mail -> mail.ms() + (mail.fate() == Fate.ADDS_A_DOZEN ? 80 : 6))
            .sum();
  }

  private static final class Shop {
    private static final int MOST_TURNS_WITHOUT_A_SEND = 20;
    private static final int DOZEN = 12;
    private static final Mail RECEIPT = new Mail(1, Fate.SENT);

    private final List<Mail> mails;
    private final Stage stage;
    private final Queue<Object> outbox;
    private final Unclaimed<Object> unsent = new Unclaimed<>();
    private boolean isSurelyGoingOn;
    private long turnOfLastSend = -1;
    private int slowRequests;
    private int slowSinceLastSend;
    private int chain;
    private int nextNumber;
    private boolean isOver;

    Shop(List<Mail> mails, int slowRequests, Stage stage) {
      this.slowRequests = slowRequests;
      this.mails = mails;
      this.stage = stage;
      this.outbox = stage.has(Values.UNORDERED) ? new Outbox() : new ArrayDeque<>();
      mails.forEach(mail -> post());
    }

    void drainWith(StarvationContract starvation) {
      expectRequest();
      expectSlowRequest();
      if (outbox.isEmpty()) {
        stage.after(0, this::openIfEmpty);
      }
      stage.mayHappen("a mail joins the outbox", this::postUnlessTooLate);
      stage.call(
          "drain",
          "outbox of " + mails.size(),
          () -> {
            var drained = starvation.drain(outbox, this::send);
            if (drained != null) {
              drained.thenAccept(done -> fulfilled(), error -> isOver = true);
            }
            return drained;
          });
    }

    private void post() {
      Object mail = stage.nonNullValue("mail " + nextNumber);
      unsent.add(mail, nextNumber++);
      outbox.add(mail);
    }

    /** Once the last mail has been sent, the drain may be over without having said so yet. */
    private void postUnlessTooLate() {
      if (!isOver && (isSurelyGoingOn || !outbox.isEmpty())) {
        stage.mark("mail " + nextNumber, "joins the outbox");
        post();
      }
    }

    private void send(Object value) {
      int number = unsent.claim(value);
      if (number == Unclaimed.NONE) {
        stage.start("mail too many", String.valueOf(value));
        return;
      }
      Mail mail = number < mails.size() ? mails.get(number) : RECEIPT;
      if (mail.fate() == Fate.STARTS_A_CHAIN) {
        chain = mail.ms();
        mail = RECEIPT;
      }
      String lane = "mail " + number;
      slowSinceLastSend = 0;
      stage.start(lane, "");
      if (turnOfLastSend != stage.loop().turn()) {
        // The longest wait is that of a request that comes just as a batch of sends begins.
        turnOfLastSend = stage.loop().turn();
        long due = stage.now();
        Simulate.io(0, () -> stage.measure(WAIT, stage.now() - due));
      }
      Simulate.busy(mail.ms());
      if (mail.fate() == Fate.THROWS) {
        RuntimeException error = stage.failureOf(lane);
        stage.fail(lane, "fails", error);
        throw error;
      }
      isSurelyGoingOn = true;
      stage.opening(lane + " starts");
      if (mail.fate() == Fate.ADDS_A_RECEIPT || chain-- > 0) {
        postUnlessTooLate();
      }
      for (int i = 0; mail.fate() == Fate.ADDS_A_DOZEN && i < DOZEN; i++) {
        postUnlessTooLate();
      }
      isSurelyGoingOn = false;
      stage.succeed(lane, "is sent", "");
    }

    private void expectRequest() {
      long due = stage.now() + 1;
      stage.after(
          1,
          () -> {
            long waited = stage.now() - due;
            if (waited > 0) {
              stage.mark("request", "is served", waited + " ms late");
              stage.measure(WAIT, waited);
            }
            if (!isOver) {
              openIfEmpty();
              expectRequest();
            }
          });
    }

    private void openIfEmpty() {
      if (!isOver && outbox.isEmpty()) {
        isSurelyGoingOn = true;
        stage.opening("a request is served with the outbox empty");
        isSurelyGoingOn = false;
      }
    }

    private void expectSlowRequest() {
      if (slowRequests-- > 0 && !isOver) {
        stage.after(
            0,
            () -> {
              stage.mark("slow request", "blocks the loop", SLOW_REQUEST_MS + " ms");
              Simulate.busy(SLOW_REQUEST_MS);
              if (++slowSinceLastSend == MOST_TURNS_WITHOUT_A_SEND
                  && !outbox.isEmpty()
                  && !isOver) {
                stage.fault(
                    STALLED,
                    "No mail has been sent for %d turns, in each of which other code was busy. Send at least one whenever your turn comes."
                        .formatted(MOST_TURNS_WITHOUT_A_SEND));
              }
              expectSlowRequest();
            });
      }
    }

    private void fulfilled() {
      isOver = true;
      if (!outbox.isEmpty()) {
        stage.fault(NOT_EMPTY, "drain fulfilled, but the outbox still holds mail.");
      }
    }
  }
}
