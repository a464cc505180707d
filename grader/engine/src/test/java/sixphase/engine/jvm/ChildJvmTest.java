package sixphase.engine.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class ChildJvmTest {
  private static final Duration AMPLE = Duration.ofSeconds(60);

  record Message(String text) {}

  /** The child. */
  public static void main(String[] args) throws IOException {
    System.out.println("A remark, as a JVM's agent may print.");
    ParentJvm.<Message, Message>serve(
        Message.class,
        (job, replies) -> {
          System.out.println("{\"text\": \"printed\"}");
          while (job.text().equals("hang")) {
            LockSupport.park();
          }
          while (job.text().equals("never done")) {
            replies.showProgress();
          }
          if (job.text().equals("crash")) {
            throw new IllegalStateException();
          }
          replies.send(job);
          replies.send(new Message("done"));
        });
  }

  private static ChildJvm<Message, Message> start() throws IOException {
    ProcessBuilder command = new ProcessBuilder(JvmFlags.STUDENTS_CODE.command(ChildJvmTest.class));
    return ChildJvm.start(command.redirectError(Redirect.DISCARD), Message.class);
  }

  @Test
  void onlyRepliesArriveAndAHangIsATimeOut() throws Exception {
    ChildJvm<Message, Message> child = start();
    try (child) {
      Message awkward = new Message("two\nlines \u2028 and \u00e9\ud83d\ude00".repeat(50_000));
      child.send(awkward);
      assertThat(child.receive(AMPLE)).isEqualTo(awkward);
      assertThat(child.receive(AMPLE).text()).isEqualTo("done");

      child.send(new Message("hang"));
      assertThatExceptionOfType(ChildJvm.Lost.class)
          .isThrownBy(() -> child.receive(Duration.ofMillis(10)))
          .matches(lost -> lost.silence() == ChildJvm.Silence.STUCK);
    }
    assertThat(child.isAlive()).isFalse();
  }

  @Test
  void progressDoesNotBuyTimeForEver() throws Exception {
    try (ChildJvm<Message, Message> child = start()) {
      child.send(new Message("never done"));
      assertThatExceptionOfType(ChildJvm.Lost.class)
          .isThrownBy(() -> child.receive(Duration.ofMillis(600)))
          .matches(lost -> lost.silence() == ChildJvm.Silence.SLOW);
    }
  }

  @Test
  void aCrashIsNoTimeOut() throws Exception {
    try (ChildJvm<Message, Message> child = start()) {
      child.send(new Message("crash"));
      assertThatExceptionOfType(ChildJvm.Lost.class)
          .isThrownBy(() -> child.receive(AMPLE))
          .matches(lost -> lost.silence() == ChildJvm.Silence.ENDED);
    }
  }
}
