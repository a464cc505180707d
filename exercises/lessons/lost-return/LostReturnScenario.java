package sixphase.scenarios.lostreturn;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;
import sixphase.kit.Job;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;
import sixphase.scenarios.shared.Calls;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;

/**
 * Sends one mail for each job. The lanes are "mail 0", "mail 1" and so on, and so are the mails
 * that {@code texts} does not give. See {@link Calls} for {@code earlier}.
 */
public record LostReturnScenario(
    List<Job> sends, List<Job> earlier, Spacing spacing, List<String> texts)
    implements Scenario<LostReturnContract> {
  public LostReturnScenario(List<Job> sends) {
    this(sends, List.of());
  }

  public LostReturnScenario(List<Job> sends, List<Job> earlier) {
    this(sends, earlier, Spacing.APART, List.of());
  }

  @Override
  public long horizon() {
    return 1_000 + sends.stream().mapToLong(send -> send.duration() + 100L).sum();
  }

  @Override
  public void play(Supplier<LostReturnContract> subject, Stage stage) {
    Calls calls = new Calls(stage, earlier, spacing);
    List<String> mails =
        stage.list(IntStream.range(0, sends.size()).mapToObj(i -> Texts.of(stage, textOf(i), i)));
    BitSet sent = new BitSet();
    LostReturnContract.Mailer mailer =
        mail -> {
          int index = indexOf(mail, mails, sent);
          if (index < 0) {
            return Promise.reject(stage.error("there is no mail called " + mail));
          }
          sent.set(index, !calls.isEarlier());
          return calls.task("mail " + index, sends.get(index), null);
        };
    calls.call("sendAll", mails.toString(), () -> subject.get().sendAll(mails, mailer));
  }

  private String textOf(int index) {
    return index < texts.size() ? texts.get(index) : "mail " + index;
  }

  /** Of equal mails, the first that is still to be sent is meant. */
  private static int indexOf(String mail, List<String> mails, BitSet sent) {
    for (int i = sent.nextClearBit(0); i < mails.size(); i = sent.nextClearBit(i + 1)) {
      if (Objects.equals(mail, mails.get(i))) {
        return i;
      }
    }
    return mails.indexOf(mail);
  }
}
