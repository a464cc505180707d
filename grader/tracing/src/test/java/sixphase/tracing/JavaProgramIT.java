package sixphase.tracing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaProgramIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          throw new IllegalStateException("no"); | Uncaught exception: IllegalStateException: no
          throw new java.io.IOException("no"); | Uncaught exception: IOException: no
          async(() -> { log("" + 1 / runs); }); | Unhandled rejection: ArithmeticException
          new Runnable() { public void run() { queueMicrotask(this); } }.run(); | Starvation
          new Runnable() { public void run() { run(); } }.run(); | Calls are nested too deeply
          setInterval(() -> {}, 5); | The run never ends
          while (true) { log("x".repeat(1_000_000)); } | The program printed more than
          log(null); | Uncaught exception: NullPointerException: the text to log is null
          """)
  void namesTheLineThatEndedTheRun(String statement, String message) throws IOException {
    Traced traced = trace(statement, "--json", "--max-callbacks", "500");

    assertThat(traced.err()).startsWith("Demo.java:7: " + message).hasLineCount(1);
    assertThat(traced.out()).startsWith("{\"id\":\"Demo\",\"output\":[\"began@0\"").hasLineCount(1);
    assertThat(traced.exitCode()).isEqualTo(1);
  }

  @Test
  void givesUpOnALoopThatNeverReturns() throws IOException {
    Traced traced = trace("while (true) { Thread.sleep(60_000); }", "--timeout", "1");

    assertThat(traced.err()).contains("Still running after 1 s");
  }

  @Test
  void saysWhenAnOpenHandleKeepsAnIdleLoopAlive() throws IOException {
    assertThat(trace("sixphase.loop.NodeLoop.current().openHandle(\"server\");").err())
        .startsWith("Demo.java: The run never ends: something is still open");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int x = "text"; | Demo.java:7: incompatible types
          System.exit(0); | Demo.java:7: System.exit would end the tracer too
          """)
  void refusesWhatItCannotRun(String statement, String message) throws IOException {
    Traced traced = trace(statement);

    assertThat(traced.err()).contains(message);
    assertThat(traced.exitCode()).isEqualTo(2);
  }

  @Test
  void needsAMainMethod() throws IOException {
    Path file = Files.writeString(folder.resolve("Empty.java"), "class Empty {}");

    assertThat(Traced.trace(file).err()).contains("has no static void main");
  }

  @Test
  void takesPrintedLinesAsOutput() throws IOException {
    String statement = "System.out.println(\"caf\\u00e9\"); System.out.print(\"rest\");";

    assertThat(trace(statement, "--json").out())
        .isEqualTo("{\"id\":\"Demo\",\"output\":[\"began@0\",\"caf\\u00E9@0\",\"rest@0\"]}\n");
  }

  @Test
  void startsEachScheduleWithFreshStaticFields() throws IOException {
    String statement = "setTimeout(() -> log(\"run \" + ++runs), 0);";

    assertThat(trace(statement, "--json", "--all-orders").out())
        .isEqualTo("{\"id\":\"Demo\",\"outputs\":[[\"began\",\"run 1\"]]}\n");
  }

  @Test
  void listsAnOrderThatCrashesAmongTheOthers() throws IOException {
    String statement =
        "sixphase.js.Node.setImmediate(() -> runs++); setTimeout(() -> log(\"\" + 1 / runs), 0);";

    Traced traced = trace(statement, "--all-orders");

    assertThat(traced.out()).contains("Output 2 of 2:\n  began\n  Demo.java:7: Uncaught exception");
    assertThat(traced.exitCode()).isEqualTo(1);
  }

  @Test
  void endsASearchAtARunThatNeverEnds() throws IOException {
    assertThat(trace("setInterval(() -> {}, 5);", "--all-orders", "--max-callbacks", "99").err())
        .startsWith("Demo.java:7: The run never ends");
  }

  private Traced trace(String lineSeven, String... options) throws IOException {
    String source =
        """
        package demo;
        import static sixphase.js.Globals.*;
        class Demo {
          static int runs;
          public static void main(String[] args) throws Exception {
            log("began");
            %s
          }
        }
        """
            .formatted(lineSeven);
    return Traced.trace(Files.writeString(folder.resolve("Demo.java"), source), options);
  }
}
