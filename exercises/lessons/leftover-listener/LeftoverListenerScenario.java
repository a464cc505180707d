package sixphase.scenarios.leftoverlistener;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import sixphase.contracts.leftoverlistener.LeftoverListenerContract;
import sixphase.js.Promise;
import sixphase.kit.HouseRules.Values;
import sixphase.kit.Millis;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.node.Event;
import sixphase.node.EventEmitter;
import sixphase.scenarios.shared.Texts;

/**
 * Waits for {@code customer}, whose lane is always "customer", while these people send "line 0",
 * "line 1" and so on, {@code gapMs} apart. The reply is {@code text} instead, unless that is empty.
 * With no gap, they all write in the callback that begins the wait.
 */
public record LeftoverListenerScenario(
    List<String> senders, @Millis int gapMs, OtherWait other, String customer, String text)
    implements Scenario<LeftoverListenerContract> {
  /** The fault of a listener that outlives the wait. */
  public static final String STILL_LISTENING = "still listening";

  /** Another wait on the same chat. */
  public enum OtherWait {
    NONE,
    EARLIER,
    ALONGSIDE,
    /** An earlier one, on whose promise the judged call is chained. */
    CHAINED,
    /** An earlier one, whose reply comes in the callback that makes the judged call. */
    JUST_ANSWERED,
    /** For the manager, who writes just after the customer. */
    FOR_THE_MANAGER
  }

  public LeftoverListenerScenario(List<String> senders) {
    this(senders, 10, OtherWait.NONE);
  }

  public LeftoverListenerScenario(List<String> senders, int gapMs, OtherWait other) {
    this(senders, gapMs, other, "customer", "");
  }

  /** What the message at this place says. */
  public String label(int line) {
    return text.isEmpty() || line != senders.indexOf(customer) ? "line " + line : text;
  }

  @Override
  public long horizon() {
    return 1_000 + (long) gapMs * senders.size();
  }

  @Override
  public void play(Supplier<LeftoverListenerContract> subject, Stage stage) {
    EventEmitter chat = new EventEmitter();
    Supplier<Promise<String>> wait =
        () -> Texts.checked(stage, subject.get().nextMessageFrom(customer, chat));
    if (other == OtherWait.EARLIER || other == OtherWait.CHAINED) {
      AtomicBoolean hasBegun = new AtomicBoolean();
      Runnable begin =
          () -> {
            if (!hasBegun.getAndSet(true)) {
              converse(wait, chat, stage);
            }
          };
      stage.call(
          "other wait",
          "for customer",
          other == OtherWait.CHAINED
              ? () -> stage.require(wait.get(), "nextMessageFrom").finallyRun(begin)
              : wait);
      stage.after(1, () -> emit(chat, customer, "an old line"));
      stage.after(5, begin);
      return;
    }
    if (other == OtherWait.JUST_ANSWERED) {
      stage.call("other wait", "for customer", wait);
      emit(chat, customer, "an old line");
    } else if (other == OtherWait.FOR_THE_MANAGER) {
      stage.call("other wait", "for manager", () -> subject.get().nextMessageFrom("manager", chat));
    }
    converse(wait, chat, stage);
  }

  private void converse(Supplier<Promise<String>> wait, EventEmitter chat, Stage stage) {
    stage.call("wait", "for customer", wait);
    if (other == OtherWait.ALONGSIDE) {
      stage.call("other wait", "for customer", wait);
    }
    for (int i = 0; i < senders.size(); i++) {
      int line = i;
      if (gapMs == 0) {
        write(line, chat, stage);
      } else {
        stage.after(gapMs * (line + 1L), () -> write(line, chat, stage));
      }
    }
    long afterReply = gapMs * (senders.indexOf(customer) + 1L) + 1;
    if (other == OtherWait.FOR_THE_MANAGER) {
      stage.after(afterReply++, () -> emit(chat, "manager", "the manager's line"));
    }
    stage.after(
        afterReply,
        () -> {
          for (Event<?> event : List.of(LeftoverListenerContract.MESSAGE, EventEmitter.ERROR)) {
            if (chat.listenerCount(event) > 0) {
              stage.fault(
                  STILL_LISTENING,
                  "The reply has come, but a listener is still on the chat, for \""
                      + event
                      + "\".");
            }
          }
        });
  }

  private void write(int line, EventEmitter chat, Stage stage) {
    String name = senders.get(line);
    // Equal names need not be the same object.
    String sender = stage.has(Values.EQUAL) ? String.valueOf(name.toCharArray()) : name;
    String lane = name.equals(customer) ? "customer" : name;
    String said = Texts.of(stage, label(line), line);
    stage.mark(lane, "writes", String.valueOf(said));
    emit(chat, sender, said);
    stage.opening(lane + " writes");
  }

  private static void emit(EventEmitter chat, String sender, String said) {
    chat.emit(LeftoverListenerContract.MESSAGE, new LeftoverListenerContract.Message(sender, said));
  }
}
